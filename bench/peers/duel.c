/* The tutorial's d20 duel with no events and no engine: the limit. Prints: battles wins seconds */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint64_t state = 1;

static inline int roll(int sides) {
    uint64_t bits = state += 0x9E3779B97F4A7C15u; /* SplitMix64, as Battlefold's dice are */
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return 1 + (int)(((bits ^ bits >> 31) >> 32) * sides >> 32);
}

static int first_wins(void) {
    int hit_points[2] = {20, 20};
    for (int who = 0;; who ^= 1) {
        int natural = roll(20);
        if (natural + 5 < 14) continue;
        hit_points[who ^ 1] -= 3 + roll(8) + (natural == 20 ? roll(8) : 0);
        if (hit_points[who ^ 1] <= 0) return who == 0;
    }
}

int main(int count, char **arguments) {
    long battles = atol(arguments[1]), wins = 0;
    clock_t began = clock();
    for (long battle = 0; battle < battles; battle++) wins += first_wins();
    printf("%ld %ld %f\n", battles, wins, (double)(clock() - began) / CLOCKS_PER_SEC);
}
