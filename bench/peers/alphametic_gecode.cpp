// Counts the solutions of alphametics with Gecode, as a baseline for the benchmark.
//
//     alphametic_gecode BASE < puzzles
//
// A puzzle is a line of words in A to Z and numbers, joined by + - * = and ;. The answer is a line
// with the count, or with "skip" if the puzzle has another form or outgrows Gecode's integers.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include <gecode/int.hh>
#include <gecode/search.hh>

namespace
{

struct Unsupported {
};

// A signed product of words. An equation is a list of terms that add up to zero.
struct Term {
    int sign;
    std::vector<std::string> factors;
};
using Equation = std::vector<Term>;

Equation parse_equation(const std::string &text)
{
    int side = 1;
    Equation terms = {{side, {""}}};
    for (char c : text) {
        if (c == '=')
            side = -1;
        if (c == '+' || c == '=' || c == '-')
            terms.push_back({c == '-' ? -side : side, {""}});
        else if (c == '*')
            terms.back().factors.emplace_back();
        else if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'))
            terms.back().factors.back() += c;
        else
            throw Unsupported();
    }
    return terms;
}

bool is_sum_of_words(const Equation &equation)
{
    return std::all_of(equation.begin(), equation.end(), [](const Term &term) {
        return term.factors.size() == 1 && term.factors[0][0] >= 'A';
    });
}

class Model : public Gecode::Space
{
  public:
    Model(const std::string &puzzle, int base)
    {
        Shape shape{base, {}, {}};
        for (char c : puzzle)
            if (c >= 'A' && c <= 'Z')
                shape.letters.emplace(c, shape.letters.size());
        shape.importance.resize(shape.letters.size());
        digits = Gecode::IntVarArray(*this, shape.letters.size(), 0, base - 1);
        distinct(*this, digits);
        std::istringstream parts(puzzle);
        for (std::string text; std::getline(parts, text, ';');) {
            Equation equation = parse_equation(text);
            if (is_sum_of_words(equation))
                post_sum(equation, shape);
            else
                post_products(equation, shape);
        }
        post_branching(shape);
    }

    Model(Model &other) : Space(other)
    {
        digits.update(*this, other.digits);
    }

    Space *copy() override
    {
        return new Model(*this);
    }

  private:
    struct Shape {
        int base;
        std::map<char, int> letters;
        std::vector<double> importance; // of each letter: the size of its weight
    };

    Gecode::IntVarArray digits;

    // Adds a word's place values to `weights`, and bars 0 from its first letter.
    void weigh(const std::string &word, int sign, const Shape &shape, std::vector<double> &weights)
    {
        rel(*this, digits[shape.letters.at(word[0])], Gecode::IRT_NQ, 0);
        double place = sign;
        for (auto c = word.rbegin(); c != word.rend(); ++c, place *= shape.base)
            weights[shape.letters.at(*c)] += place;
    }

    // One linear constraint where the weights fit, which is much the faster, or else one a column.
    void post_sum(const Equation &equation, Shape &shape)
    {
        std::vector<double> weights(digits.size());
        for (const Term &term : equation)
            weigh(term.factors[0], term.sign, shape, weights);
        bool fits = true;
        for (int letter = 0; letter < digits.size(); letter++) {
            shape.importance[letter] += std::fabs(weights[letter]);
            fits &= std::fabs(weights[letter]) <= Gecode::Int::Limits::max;
        }
        if (fits)
            linear(*this, Gecode::IntArgs(std::vector<int>(weights.begin(), weights.end())), digits,
                   Gecode::IRT_EQ, 0);
        else
            post_columns(equation, shape);
    }

    void post_columns(const Equation &equation, const Shape &shape)
    {
        size_t width = 0;
        int added = 0;
        for (const Term &term : equation) {
            width = std::max(width, term.factors[0].size());
            added += term.sign > 0;
        }
        int taken = static_cast<int>(equation.size()) - added;
        Gecode::IntVar carry(*this, 0, 0);
        for (size_t column = 1; column <= width; column++) {
            Gecode::IntArgs counts = Gecode::IntArgs::create(digits.size(), 0, 0);
            for (const Term &term : equation) {
                const std::string &word = term.factors[0];
                if (column <= word.size())
                    counts[shape.letters.at(word[word.size() - column])] += term.sign;
            }
            bool is_last = column == width;
            Gecode::IntVar next(*this, is_last ? 0 : 1 - taken, is_last ? 0 : added - 1);
            Gecode::IntVarArgs variables(digits);
            linear(*this, counts << 1 << -shape.base, variables << carry << next, Gecode::IRT_EQ, 0);
            carry = next;
        }
    }

    Gecode::IntVar bounded(double most)
    {
        if (most > Gecode::Int::Limits::max)
            throw Unsupported();
        return Gecode::IntVar(*this, 0, static_cast<int>(most));
    }

    Gecode::IntVar value_of(const std::string &word, Shape &shape)
    {
        if (word[0] < 'A') {
            int number = std::stoi(word, nullptr, shape.base);
            return Gecode::IntVar(*this, number, number);
        }
        Gecode::IntVar value = bounded(std::pow(shape.base, word.size()) - 1);
        std::vector<double> weights(digits.size());
        weigh(word, 1, shape, weights);
        for (int letter = 0; letter < digits.size(); letter++)
            shape.importance[letter] += weights[letter] / value.max();
        linear(*this, Gecode::IntArgs(std::vector<int>(weights.begin(), weights.end())), digits,
               Gecode::IRT_EQ, value);
        return value;
    }

    void post_products(const Equation &equation, Shape &shape)
    {
        Gecode::IntArgs signs;
        Gecode::IntVarArgs values;
        for (const Term &term : equation) {
            Gecode::IntVar product = value_of(term.factors[0], shape);
            for (size_t i = 1; i < term.factors.size(); i++) {
                Gecode::IntVar factor = value_of(term.factors[i], shape);
                Gecode::IntVar next = bounded(static_cast<double>(product.max()) * factor.max());
                mult(*this, product, factor, next);
                product = next;
            }
            signs << term.sign;
            values << product;
        }
        linear(*this, signs, values, Gecode::IRT_EQ, 0);
    }

    void post_branching(const Shape &shape)
    {
        std::multimap<double, int> by_importance;
        for (int letter = 0; letter < digits.size(); letter++)
            by_importance.emplace(-shape.importance[letter], letter);
        Gecode::IntVarArgs order;
        for (const auto &entry : by_importance)
            order << digits[entry.second];
        branch(*this, order, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
    }
};

long count_solutions(const std::string &puzzle, int base)
{
    Model model(puzzle, base);
    Gecode::DFS<Model> search(&model);
    long count = 0;
    while (std::unique_ptr<Model>(search.next()))
        count++;
    return count;
}

} // namespace

int main(int argc, char **argv)
{
    int base = argc > 1 ? std::stoi(argv[1]) : 10;
    for (std::string puzzle; std::getline(std::cin, puzzle);) {
        try {
            std::cout << count_solutions(puzzle, base) << '\n';
        } catch (const Unsupported &) {
            std::cout << "skip\n";
        }
    }
}
