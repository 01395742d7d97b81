name: hostel
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      1
      Ann 2
      1
      Bob 3
      2
      1
      3
      0
    expected: |
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Ann has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Bob has room 2
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Ann pays 90
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      [1] -
      [2] Bob
      [3] -
      [4] -
      [5] -
      Free rooms: 4
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Income today: 90
  - name: long-stay
    input: |
      1
      Cleo 10
      1
      Dan 7
      2
      2
      2
      1
      0
    expected: |
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Cleo has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Dan has room 2
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Dan pays 265
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Cleo pays 400
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Income today: 665
  - name: reused
    input: |
      1
      Eva 1
      1
      Finn 4
      1
      Gia 6
      2
      2
      1
      Hugo 5
      3
      2
      2
      0
    expected: |
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Eva has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Finn has room 2
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Gia has room 3
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Finn pays 180
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Hugo has room 2
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      [1] Eva
      [2] Hugo
      [3] Gia
      [4] -
      [5] -
      Free rooms: 2
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Hugo pays 225
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Income today: 405
  - name: full
    input: |
      1
      Ian 1
      1
      Jan 2
      1
      Kay 3
      1
      Len 4
      1
      Mia 5
      1
      Nat 6
      3
      2
      5
      0
    expected: |
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Ian has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Jan has room 2
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Kay has room 3
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Len has room 4
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Mia has room 5
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      We are full
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      [1] Ian
      [2] Jan
      [3] Kay
      [4] Len
      [5] Mia
      Free rooms: 0
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Mia pays 225
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Income today: 225
  - name: empty-room
    input: |
      3
      2
      3
      1
      Oz 8
      2
      1
      2
      1
      0
    expected: |
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      [1] -
      [2] -
      [3] -
      [4] -
      [5] -
      Free rooms: 5
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Nobody is there
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Oz has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Oz pays 310
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Nobody is there
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Income today: 310
  - name: no-such-room
    input: |
      1
      Pat 3
      2
      9
      3
      2
      1
      0
    expected: |
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Pat has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Nobody is there
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      [1] Pat
      [2] -
      [3] -
      [4] -
      [5] -
      Free rooms: 4
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Pat pays 135
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Income today: 135
  - name: weekend
    hidden: true
    input: |
      1
      Ray 2
      1
      Sue 9
      2
      1
      3
      1
      Tom 1
      2
      2
      2
      4
      3
      0
    expected: |
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Ray has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Sue has room 2
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Ray pays 90
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      [1] -
      [2] Sue
      [3] -
      [4] -
      [5] -
      Free rooms: 4
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Tom has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Sue pays 355
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Room?
      Nobody is there
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      [1] Tom
      [2] -
      [3] -
      [4] -
      [5] -
      Free rooms: 4
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Income today: 445
  - name: quiet
    hidden: true
    input: |
      1
      Uma 12
      3
      0
    expected: |
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Guest and nights?
      Uma has room 1
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      [1] Uma
      [2] -
      [3] -
      [4] -
      [5] -
      Free rooms: 4
      1 Check in, 2 Check out, 3 Rooms, 0 Close
      Income today: 0
