/* A right solution of the ecosystem. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char e[16]; int v, next; } Casella;

static int turn(Casella *board, int rows, int columns) {
    int moved = 0;
    for (int at = 0; at < rows * columns; at++) {
        int near[] = {at - columns, at + columns, at % columns ? at - 1 : -1, (at + 1) % columns ? at + 1 : -1};
        int sum = board[at].v, count = 1;
        for (int side = 0; side < 4; side++) {
            if (near[side] < 0 || near[side] >= rows * columns || !strcmp(board[near[side]].e, board[at].e)) continue;
            sum += board[near[side]].v;
            count++;
        }
        board[at].next = sum / count;
        moved |= board[at].next != board[at].v;
    }
    for (int at = 0; at < rows * columns; at++) board[at].v = board[at].next;
    return moved;
}

int main(void) {
    int rows, columns;
    while (scanf("%d %d", &rows, &columns) == 2) {
        Casella *board = calloc(rows * columns, sizeof *board);
        for (int at = 0; at < rows * columns; at++)
            if (scanf("%15s %d", board[at].e, &board[at].v) != 2) return 1;
        do {
            for (int at = 0; at < rows * columns; at++) {
                char cell[32];
                sprintf(cell, "%s %d", board[at].e, board[at].v);
                printf("%10s%s", cell, (at + 1) % columns ? "" : "\n");
            }
            puts("");
        } while (turn(board, rows, columns));
        puts("****************************************");
        free(board);
    }
}
