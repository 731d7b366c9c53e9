#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define SIDE 101

typedef struct { int r, c; } Cell;
typedef struct Node Node;
struct Node { Cell at; Node *next; };
enum Way { UP, DOWN } way;
int mode, board[SIDE][SIDE], 합, wide[300][300];
char letters[SIDE][SIDE];
_Bool seen[2];
Cell head;

int twice(register int n) {
    return 2 * n; // doubles
}

void mark(int *row) {
    row[1] = 7; // through a pointer
}

int depth(int n) {
    if (n) depth(n - 1); // recurses
    return n;
}

int fall(int n) {
    rep(i, 2)
        fall(n + 1); // never returns
}

void spin(void) {
    while (1) { // spins
        rep(d, 4) 합 = d;
    }
}

main() {
    scanf("%d", &mode); // reads
    rep(i, 2) // twice round
        합 += 1; // adds
    합 = twice(합); // takes the result
    if (합 == 0) puts("no"); // first test
    else if (합 == 1) // second test
        puts("no");
    else
        mark(board[1]); // marks
    do 합--;
    while (합 > 2); // tests last
    switch (합) { // switches
        case 1: puts("no");
        case 2:
            way = DOWN; // a case
            break; // leaves the switch
    }
    goto on; // jumps
    int skipped[2];
on: seen[1] = 1; // lands
    int garbage[50][50], sized[합][합];
    garbage[0][0] = sized[1][1] = 3;
    int **heap = malloc(2 * sizeof *heap);
    heap[0] = calloc(2, sizeof(int)), heap[1] = NULL;
    heap[0][1] = 5;
    free(heap[0]);
    Node last = {{3, 4}, NULL}, first = {{1, 2}, &last};
    head.c = 9; // moves the head
    strcpy(letters[0], "a\"");
    FILE *out = stdout;
    depth(1); // calls
    fprintf(out, "%d\n", 합);
    if (mode == 2) exit(0);
    if (mode == 3) *(volatile int *)0 = 1;
    if (mode == 4) rep(t, 9)
        spin();
    if (mode == 5) fall(0);
    if (mode == 6) rep(t, 3) {
        int bare;
        if (t != 1) bare = t ? 0 : 5; // sets it
        way = UP;
    }
    return 0;
}
