#include <iostream>
#include <string>
int main() {
    int n, charge, x = 0, y = 0, d = 0, bumps = 0;
    std::string s, names[] = {"North", "East", "South", "West"};
    std::cout << "Size and charge: ";
    std::cin >> n >> charge;
    std::cout << "Commands: ";
    std::cin >> s;
    for (unsigned i = 0; i < s.size(); i++) {
        int need = s[i] == 'F' ? 2 : 1;
        if (charge < need) {
            std::cout << "No charge for step " << i + 1 << "!\n";
            break;
        }
        charge -= need;
        std::cout << i + 1 << ") ";
        if (need == 1) {
            d = (d + (s[i] == 'R' ? 1 : 3)) % 4;
            std::cout << "Now facing " << names[d] << "\n";
            continue;
        }
        int a = x + (d == 1) - (d == 3), b = y + (d == 0) - (d == 2);
        if (a < 0 || b < 0 || a >= n || b >= n) {
            bumps++;
            std::cout << "Bump!\n";
        } else {
            x = a;
            y = b;
            std::cout << "Moved to " << x << "," << y << "\n";
        }
    }
    std::cout << "Final position " << x << "," << y << "\n" << bumps << " bumps, " << charge << " charge left\n";
}
