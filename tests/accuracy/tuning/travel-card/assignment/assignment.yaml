name: travel-card
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      top
      20
      ride
      1 3
      stats
      end
    expected: |
      Command (top, ride, stats, end):
      Amount:
      Balance: 20
      Command (top, ride, stats, end):
      From and to:
      Fare 7, balance 13
      Command (top, ride, stats, end):
      Rides: 1
      Spent: 7
      Most zones: 3
      Command (top, ride, stats, end):
      Refund: 13
  - name: back-again
    input: |
      top
      30
      ride
      2 5
      ride
      5 2
      stats
      end
    expected: |
      Command (top, ride, stats, end):
      Amount:
      Balance: 30
      Command (top, ride, stats, end):
      From and to:
      Fare 9, balance 21
      Command (top, ride, stats, end):
      From and to:
      Fare 9, balance 12
      Command (top, ride, stats, end):
      Rides: 2
      Spent: 18
      Most zones: 4
      Command (top, ride, stats, end):
      Refund: 12
  - name: short-of-money
    input: |
      top
      5
      ride
      1 4
      top
      10
      ride
      1 4
      stats
      end
    expected: |
      Command (top, ride, stats, end):
      Amount:
      Balance: 5
      Command (top, ride, stats, end):
      From and to:
      You need 4 more
      Command (top, ride, stats, end):
      Amount:
      Balance: 15
      Command (top, ride, stats, end):
      From and to:
      Fare 9, balance 6
      Command (top, ride, stats, end):
      Rides: 1
      Spent: 9
      Most zones: 4
      Command (top, ride, stats, end):
      Refund: 6
  - name: fourth-is-free
    input: |
      top
      50
      ride
      1 1
      ride
      1 2
      ride
      2 6
      ride
      3 4
      ride
      4 4
      stats
      end
    expected: |
      Command (top, ride, stats, end):
      Amount:
      Balance: 50
      Command (top, ride, stats, end):
      From and to:
      Fare 3, balance 47
      Command (top, ride, stats, end):
      From and to:
      Fare 5, balance 42
      Command (top, ride, stats, end):
      From and to:
      Fare 11, balance 31
      Command (top, ride, stats, end):
      From and to:
      This ride is free
      Command (top, ride, stats, end):
      From and to:
      Fare 3, balance 28
      Command (top, ride, stats, end):
      Rides: 5
      Spent: 22
      Most zones: 5
      Command (top, ride, stats, end):
      Refund: 28
  - name: full-card
    input: |
      top
      60
      top
      50
      top
      40
      ride
      6 6
      end
    expected: |
      Command (top, ride, stats, end):
      Amount:
      Balance: 60
      Command (top, ride, stats, end):
      Amount:
      The card holds at most 100
      Command (top, ride, stats, end):
      Amount:
      Balance: 100
      Command (top, ride, stats, end):
      From and to:
      Fare 3, balance 97
      Command (top, ride, stats, end):
      Refund: 97
  - name: bad-input
    input: |
      help
      top
      -4
      top
      12
      ride
      0 3
      ride
      2 3
      stats
      end
    expected: |
      Command (top, ride, stats, end):
      Unknown command
      Command (top, ride, stats, end):
      Amount:
      Invalid amount
      Command (top, ride, stats, end):
      Amount:
      Balance: 12
      Command (top, ride, stats, end):
      From and to:
      No such zone
      Command (top, ride, stats, end):
      From and to:
      Fare 5, balance 7
      Command (top, ride, stats, end):
      Rides: 1
      Spent: 5
      Most zones: 2
      Command (top, ride, stats, end):
      Refund: 7
  - name: to-the-last-coin
    hidden: true
    input: |
      top
      13
      ride
      1 6
      ride
      2 2
      stats
      end
    expected: |
      Command (top, ride, stats, end):
      Amount:
      Balance: 13
      Command (top, ride, stats, end):
      From and to:
      Fare 13, balance 0
      Command (top, ride, stats, end):
      From and to:
      You need 3 more
      Command (top, ride, stats, end):
      Rides: 1
      Spent: 13
      Most zones: 6
      Command (top, ride, stats, end):
      Refund: 0
  - name: long-week
    hidden: true
    input: |
      top
      80
      ride
      3 1
      ride
      1 2
      ride
      7 1
      ride
      4 6
      ride
      1 5
      top
      0
      top
      15
      ride
      2 3
      stats
      end
    expected: |
      Command (top, ride, stats, end):
      Amount:
      Balance: 80
      Command (top, ride, stats, end):
      From and to:
      Fare 7, balance 73
      Command (top, ride, stats, end):
      From and to:
      Fare 5, balance 68
      Command (top, ride, stats, end):
      From and to:
      No such zone
      Command (top, ride, stats, end):
      From and to:
      Fare 7, balance 61
      Command (top, ride, stats, end):
      From and to:
      This ride is free
      Command (top, ride, stats, end):
      Amount:
      Invalid amount
      Command (top, ride, stats, end):
      Amount:
      Balance: 76
      Command (top, ride, stats, end):
      From and to:
      Fare 5, balance 71
      Command (top, ride, stats, end):
      Rides: 5
      Spent: 24
      Most zones: 5
      Command (top, ride, stats, end):
      Refund: 71
