#include <iostream>
#include <string>
using namespace std;

int balance = 0;
int rides = 0;
int spent = 0;
int longest = 0;

void topUp() {
    int amount;
    cout << "Amount:" << endl;
    cin >> amount;
    if (amount <= 0) {
        cout << "Invalid amount" << endl;
    } else if (balance + amount > 100) {
        cout << "The card holds at most 100" << endl;
    } else {
        balance += amount;
        cout << "Balance: " << balance << endl;
    }
}

int fareFor(int zones) {
    int fare = 3 + 2 * (zones - 1);
    if ((rides + 1) % 4 == 0) {
        fare = 0;
    }
    return fare;
}

void ride() {
    int from, to;
    cout << "From and to:" << endl;
    cin >> from >> to;
    if (from < 1 || from > 6 || to < 1 || to > 6) {
        cout << "No such zone" << endl;
        return;
    }
    int zones = (from > to ? from - to : to - from) + 1;
    int fare = fareFor(zones);
    if (fare > balance) {
        cout << "You need " << fare - balance << " more" << endl;
        return;
    }
    balance -= fare;
    spent += fare;
    rides++;
    if (zones > longest) longest = zones;
    if (fare == 0) {
        cout << "This ride is free" << endl;
    } else {
        cout << "Fare " << fare << ", balance " << balance << endl;
    }
}

void statement() {
    cout << "Rides: " << rides << endl;
    cout << "Spent: " << spent << endl;
    cout << "Most zones: " << longest << endl;
}

int main() {
    string command;
    while (true) {
        cout << "Command (top, ride, stats, end):" << endl;
        cin >> command;
        if (command == "top") topUp();
        else if (command == "ride") ride();
        else if (command == "stats") statement();
        else if (command == "end") break;
        else cout << "Unknown command" << endl;
    }
    cout << "Refund: " << balance << endl;
    return 0;
}
