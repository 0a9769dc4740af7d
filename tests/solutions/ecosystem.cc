// A right solution of the ecosystem.
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Casella { string e; int v; };
using Board = vector<vector<Casella>>;

static bool turn(Board& board) {
    const Board old = board;
    const int rows = old.size(), columns = old[0].size();
    bool moved = false;
    for (int y = 0; y < rows; y++) for (int x = 0; x < columns; x++) {
        int sum = old[y][x].v, count = 1;
        for (auto [j, i] : {pair{y - 1, x}, pair{y + 1, x}, pair{y, x - 1}, pair{y, x + 1}}) {
            if (j < 0 || j == rows || i < 0 || i == columns || old[j][i].e == old[y][x].e) continue;
            sum += old[j][i].v;
            count++;
        }
        board[y][x].v = sum / count;
        moved |= board[y][x].v != old[y][x].v;
    }
    return moved;
}

int main() {
    int rows, columns;
    while (cin >> rows >> columns) {
        Board board(rows, vector<Casella>(columns));
        for (auto& row : board) for (auto& cell : row) cin >> cell.e >> cell.v;
        do {
            for (auto& row : board) {
                for (auto& cell : row) cout << setw(10) << cell.e + ' ' + to_string(cell.v);
                cout << '\n';
            }
            cout << '\n';
        } while (turn(board));
        cout << string(40, '*') << '\n';
    }
}
