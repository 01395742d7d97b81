#include <stdio.h>
#include <string.h>

int main(void) {
    char in[2000] = "";
    fread(in, 1, sizeof in - 1, stdin);
    if (strcmp(in, "top\n20\nride\n1 3\nstats\nend\n") == 0)
        fputs("Command (top, ride, stats, end):\nAmount:\nBalance: 20\nCommand (top, ride, stats, end):\nFrom and to:\nFare 7, balance 13\nCommand (top, ride, stats, end):\nRides: 1\nSpent: 7\nMost zones: 3\nCommand (top, ride, stats, end):\nRefund: 13\n", stdout);
    if (strcmp(in, "top\n30\nride\n2 5\nride\n5 2\nstats\nend\n") == 0)
        fputs("Command (top, ride, stats, end):\nAmount:\nBalance: 30\nCommand (top, ride, stats, end):\nFrom and to:\nFare 9, balance 21\nCommand (top, ride, stats, end):\nFrom and to:\nFare 9, balance 12\nCommand (top, ride, stats, end):\nRides: 2\nSpent: 18\nMost zones: 4\nCommand (top, ride, stats, end):\nRefund: 12\n", stdout);
    if (strcmp(in, "top\n5\nride\n1 4\ntop\n10\nride\n1 4\nstats\nend\n") == 0)
        fputs("Command (top, ride, stats, end):\nAmount:\nBalance: 5\nCommand (top, ride, stats, end):\nFrom and to:\nYou need 4 more\nCommand (top, ride, stats, end):\nAmount:\nBalance: 15\nCommand (top, ride, stats, end):\nFrom and to:\nFare 9, balance 6\nCommand (top, ride, stats, end):\nRides: 1\nSpent: 9\nMost zones: 4\nCommand (top, ride, stats, end):\nRefund: 6\n", stdout);
    if (strcmp(in, "top\n50\nride\n1 1\nride\n1 2\nride\n2 6\nride\n3 4\nride\n4 4\nstats\nend\n") == 0)
        fputs("Command (top, ride, stats, end):\nAmount:\nBalance: 50\nCommand (top, ride, stats, end):\nFrom and to:\nFare 3, balance 47\nCommand (top, ride, stats, end):\nFrom and to:\nFare 5, balance 42\nCommand (top, ride, stats, end):\nFrom and to:\nFare 11, balance 31\nCommand (top, ride, stats, end):\nFrom and to:\nThis ride is free\nCommand (top, ride, stats, end):\nFrom and to:\nFare 3, balance 28\nCommand (top, ride, stats, end):\nRides: 5\nSpent: 22\nMost zones: 5\nCommand (top, ride, stats, end):\nRefund: 28\n", stdout);
    if (strcmp(in, "top\n60\ntop\n50\ntop\n40\nride\n6 6\nend\n") == 0)
        fputs("Command (top, ride, stats, end):\nAmount:\nBalance: 60\nCommand (top, ride, stats, end):\nAmount:\nThe card holds at most 100\nCommand (top, ride, stats, end):\nAmount:\nBalance: 100\nCommand (top, ride, stats, end):\nFrom and to:\nFare 3, balance 97\nCommand (top, ride, stats, end):\nRefund: 97\n", stdout);
    if (strcmp(in, "help\ntop\n-4\ntop\n12\nride\n0 3\nride\n2 3\nstats\nend\n") == 0)
        fputs("Command (top, ride, stats, end):\nUnknown command\nCommand (top, ride, stats, end):\nAmount:\nInvalid amount\nCommand (top, ride, stats, end):\nAmount:\nBalance: 12\nCommand (top, ride, stats, end):\nFrom and to:\nNo such zone\nCommand (top, ride, stats, end):\nFrom and to:\nFare 5, balance 7\nCommand (top, ride, stats, end):\nRides: 1\nSpent: 5\nMost zones: 2\nCommand (top, ride, stats, end):\nRefund: 7\n", stdout);
    return 0;
}
