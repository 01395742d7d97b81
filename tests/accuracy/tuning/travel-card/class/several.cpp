#include <cstdlib>
#include <iostream>
using namespace std;

int main() {
    string s;
    int bal = 0, r = 0, sp = 0, mz = 0;
    cout << "Command (top, ride, stats, end):\n";
    while (cin >> s && s != "end") {
        if (s == "top") {
            int x;
            cout << "Amount:\n";
            cin >> x;
            if (x > 0) {
                bal += x;
                cout << "Balance: " << bal << "\n";
            } else
                cout << "Invalid amount\n";
        }
        if (s == "ride") {
            int a, b;
            cout << "From and to:\n";
            cin >> a >> b;
            int f = 3 + 2 * abs(a - b);
            bal -= f;
            sp += f;
            r++;
            if (abs(a - b) > mz) mz = abs(a - b);
            cout << "Fare " << f << ", balance " << bal << "\n";
        }
        if (s == "stats")
            cout << "Rides: " << r << "\nSpent: " << sp << "\nMost zones: " << mz << "\n";
        cout << "Command (top, ride, stats, end):\n";
    }
    cout << "Refund: " << bal << "\n";
}
