/* Answers a request in JSON: ./call '{"verb": "solve", "input": "SEND + MORE = MONEY"}' */
#include <stdio.h>

#include <cruxel/cruxel.h>

int main(int argc, char **argv)
{
    char *reply = cruxel_call(NULL, argc > 1 ? argv[1] : "");
    if (!reply)
        return 2;
    puts(reply);
    cruxel_free(reply);
    return 0;
}
