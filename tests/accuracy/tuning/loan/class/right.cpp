#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    int loan, percent, pay;
    cin >> loan >> percent >> pay;
    if (loan * percent / 100 >= pay) {
        cout << "The loan is never paid off." << endl;
        return 0;
    }
    cout << "Month" << setw(10) << "Interest" << setw(10) << "Payment" << setw(10) << "Owed" << endl;
    int sum = 0;
    int m = 0;
    while (loan > 0) {
        m = m + 1;
        int extra = loan * percent / 100;
        sum = sum + extra;
        loan = loan + extra;
        if (pay > loan) pay = loan;
        loan = loan - pay;
        cout << setw(5) << m << setw(10) << extra << setw(10) << pay << setw(10) << loan << endl;
    }
    cout << "Months: " << m << endl;
    cout << "Total interest: " << sum << endl;
}
