#include "lexicon/stems.h"

#include <string.h>

enum {
    SHORTEST_PART = 3,
    LONGEST_PART = 15,
    LONGEST_IRREGULAR = 10,
    LONG_BASE = 5, /* from here on, a likeness is seldom chance */
};

/* Each family starts with its stem. */
static const char irregular[] =
    "| ARISE AROSE ARISEN | AWAKE AWOKE AWOKEN | BEAR BORE BORNE | BEAT BEATEN | BECOME BECAME "
    "| BEGIN BEGAN BEGUN | BEND BENT | BIND BOUND | BITE BIT BITTEN | BLEED BLED | BLOW BLEW BLOWN "
    "| BREAK BROKE BROKEN | BREED BRED | BRING BROUGHT | BUILD BUILT | BURN BURNT | BUY BOUGHT "
    "| CATCH CAUGHT | CHOOSE CHOSE CHOSEN | CLING CLUNG | COME CAME | CREEP CREPT | DEAL DEALT "
    "| DIG DUG | DO DOES DID DONE DOING | DRAW DREW DRAWN | DREAM DREAMT | DRINK DRANK DRUNK "
    "| DRIVE DROVE DRIVEN | EAT ATE EATEN EATER | FALL FELL FALLEN | FEED FED | FEEL FELT "
    "| FIGHT FOUGHT | FIND FOUND | FLEE FLED | FLING FLUNG | FLY FLEW FLOWN "
    "| FORGET FORGOT FORGOTTEN | FREEZE FROZE FROZEN | GET GOT GOTTEN | GIVE GAVE GIVEN "
    "| GO GOES WENT GONE GOING | GROW GREW GROWN | HANG HUNG | HAVE HAS HAD | HEAR HEARD "
    "| HIDE HID HIDDEN | HOLD HELD | KEEP KEPT | KNEEL KNELT | KNOW KNEW KNOWN | LAY LAID "
    "| LEAD LED | LEAP LEAPT | LEAVE LEFT | LEND LENT | LIE LAIN | LIGHT LIT | LOSE LOST "
    "| MAKE MADE | MEAN MEANT | MEET MET | PAY PAID | RIDE RODE RIDDEN | RING RANG RUNG "
    "| RISE ROSE RISEN | RUN RAN | SAY SAID | SEE SAW SEEN SEER | SEEK SOUGHT | SELL SOLD "
    "| SEND SENT | SEW SEWN | SHAKE SHOOK SHAKEN | SHINE SHONE | SHOOT SHOT | SHOW SHOWN "
    "| SING SANG SUNG | SINK SANK SUNK | SIT SAT | SLAY SLEW SLAIN | SLEEP SLEPT | SLIDE SLID "
    "| SOW SOWN | SPEAK SPOKE SPOKEN | SPEED SPED | SPEND SPENT | SPIN SPUN | STAND STOOD "
    "| STEAL STOLE STOLEN | STICK STUCK | STING STUNG | STRIKE STRUCK | SWEAR SWORE SWORN "
    "| SWEEP SWEPT | SWIM SWAM SWUM | SWING SWUNG | TAKE TOOK TAKEN | TEACH TAUGHT "
    "| TEAR TORE TORN | TELL TOLD | THINK THOUGHT | THROW THREW THROWN | TREAD TROD "
    "| WAKE WOKE WOKEN | WEAR WORE WORN | WEAVE WOVE WOVEN | WEEP WEPT | WIN WON "
    "| WRITE WROTE WRITTEN | USE USER | CHILD CHILDREN | FOOT FEET | GOOSE GEESE | LOUSE LICE "
    "| MAN MEN | MOUSE MICE | OX OXEN | TOOTH TEETH | WOMAN WOMEN | OVUM OVA | DATUM DATA "
    "| OASIS OASES | CALF CALVES | ELF ELVES | HALF HALVES | KNIFE KNIVES | LEAF LEAVES "
    "| LIFE LIVES | LOAF LOAVES | SELF SELVES | SHELF SHELVES | THIEF THIEVES | WIFE WIVES "
    "| WOLF WOLVES ";

typedef struct ending {
    char text[4];
    size_t shortest_stem; /* below this the likeness is mostly chance, as in BEE and BEER */
} ending;

static const ending endings[] = {{"ES", 3}, {"ED", 3}, {"ING", 3}, {"ER", 4}, {"EST", 4}};

/* A word, or its first letters. */
typedef struct letter_run {
    const cx_char *letters;
    size_t length;
} letter_run;

static uint64_t hash_on(uint64_t hash, cx_char letter)
{
    hash = (hash ^ letter) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

/* Adds a base with a tail of capitals, which ends at the first other character. */
static void add_stem(cx_stems *stems, letter_run base, const char *tail, size_t shortest)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < base.length; i++)
        hash = hash_on(hash, base.letters[i]);
    for (; *tail >= 'A'; tail++, base.length++)
        hash = hash_on(hash, (cx_char)*tail);
    if (base.length >= shortest && stems->count < CX_MAX_STEMS)
        stems->hashes[stems->count++] = hash;
}

static bool ends_in(letter_run word, const char *text)
{
    size_t size = strlen(text);
    for (size_t i = 1; i <= size; i++)
        if (word.length <= size || word.letters[word.length - i] != (cx_char)text[size - i])
            return false;
    return true;
}

static letter_run without(letter_run word, size_t letters)
{
    return (letter_run){word.letters, word.length - letters};
}

static bool is_vowel(cx_char letter)
{
    return letter < 128 && strchr("AEIOUY", (int)letter);
}

static int count_vowels(letter_run word)
{
    int count = 0;
    for (size_t i = 0; i < word.length; i++)
        count += is_vowel(word.letters[i]);
    return count;
}

/* RAT would give RATTED, so RATED comes from RATE alone. */
static bool would_double(letter_run base)
{
    return base.length > 1 && base.length < LONG_BASE && count_vowels(base) == 1 &&
           is_vowel(base.letters[base.length - 2]) && !ends_in(base, "W") && !ends_in(base, "X");
}

/* The stems that English might have turned into this base before an ending. */
static void undo_joining(cx_stems *stems, letter_run base, size_t shortest)
{
    if (count_vowels(base) == 0)
        return;
    if (!would_double(base))
        add_stem(stems, base, "", shortest);
    add_stem(stems, base, "E", shortest + ends_in(base, "E"));
    if (ends_in(base, "I"))
        add_stem(stems, without(base, 1), "Y", shortest);
    else if (base.length == 2 && ends_in(base, "Y"))
        add_stem(stems, without(base, 1), "IE", shortest);
    else if (base.length > 2 && base.letters[base.length - 1] == base.letters[base.length - 2])
        add_stem(stems, without(base, 1), "", shortest);
}

static void add_irregular_stem(cx_stems *stems, letter_run word)
{
    char spaced[LONGEST_IRREGULAR + sizeof "  "] = " ";
    for (size_t i = 0; i < word.length; i++) {
        if (i == LONGEST_IRREGULAR || word.letters[i] < 'A' || word.letters[i] > 'Z')
            return;
        spaced[i + 1] = (char)word.letters[i];
    }
    spaced[word.length + 1] = ' ';
    const char *family = strstr(irregular, spaced);
    while (family && *family != '|')
        family--;
    if (family)
        add_stem(stems, (letter_run){0}, family + strlen("| "), 0);
}

static void add_stems(cx_stems *stems, letter_run word)
{
    add_stem(stems, word, "", 0);
    for (const ending *end = endings; end < endings + CX_COUNT_OF(endings); end++)
        if (ends_in(word, end->text))
            undo_joining(stems, without(word, strlen(end->text)), end->shortest_stem);
    if (ends_in(word, "E"))
        add_stem(stems, without(word, 1), "", LONG_BASE);
    else if (ends_in(word, "ILY"))
        add_stem(stems, without(word, 3), "Y", 4);
    else if (ends_in(word, "LY"))
        add_stem(stems, without(word, 2), "", 4);
    add_irregular_stem(stems, word);
}

cx_stems cx_stems_of(const cx_char *word, size_t length)
{
    cx_stems stems = {0};
    letter_run whole = {word, length};
    add_stems(&stems, whole);
    if (ends_in(whole, "S") && length > 3 && (length > LONG_BASE || !ends_in(whole, "SS")))
        add_stems(&stems, without(whole, 1));
    return stems;
}

bool cx_stems_meet(const cx_stems *a, const cx_stems *b)
{
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            if (a->hashes[i] == b->hashes[j])
                return true;
    return false;
}

bool cx_next_phrase_part(size_t phrase_length, cx_phrase_part *part)
{
    if (part->length > 0 && part->start + part->length < phrase_length)
        part->start++;
    else
        *part = (cx_phrase_part){0, part->length > 0 ? part->length + 1 : SHORTEST_PART};
    return part->length < phrase_length && part->length <= LONGEST_PART;
}
