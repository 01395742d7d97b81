name: guessing
parts:
- name: main
  points: 100
  cases:
  - name: sample
    dialogue:
    - {expect: 'Secret:', send: '42'}
    - {expect: 'Guess:', send: '50'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '25'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '42'}
    - {expect: Correct after 3 tries}
  - name: second-try
    dialogue:
    - {expect: 'Secret:', send: '7'}
    - {expect: 'Guess:', send: '3'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '7'}
    - {expect: Correct after 2 tries}
  - name: loses
    dialogue:
    - {expect: 'Secret:', send: '64'}
    - {expect: 'Guess:', send: '10'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '90'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '30'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '70'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '60'}
    - {expect: Too low}
    - {expect: 'You lose, it was 64'}
  - name: last-try
    dialogue:
    - {expect: 'Secret:', send: '18'}
    - {expect: 'Guess:', send: '50'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '25'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '12'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '20'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '18'}
    - {expect: Correct after 5 tries}
  - name: out-of-range
    dialogue:
    - {expect: 'Secret:', send: '77'}
    - {expect: 'Guess:', send: '120'}
    - {expect: Out of range}
    - {expect: 'Guess:', send: '80'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '0'}
    - {expect: Out of range}
    - {expect: 'Guess:', send: '75'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '77'}
    - {expect: Correct after 3 tries}
  - name: top
    dialogue:
    - {expect: 'Secret:', send: '100'}
    - {expect: 'Guess:', send: '99'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '101'}
    - {expect: Out of range}
    - {expect: 'Guess:', send: '100'}
    - {expect: Correct after 2 tries}
  - name: from-above
    hidden: true
    dialogue:
    - {expect: 'Secret:', send: '5'}
    - {expect: 'Guess:', send: '40'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '20'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '10'}
    - {expect: Too high}
    - {expect: 'Guess:', send: '5'}
    - {expect: Correct after 4 tries}
  - name: slow-loss
    hidden: true
    dialogue:
    - {expect: 'Secret:', send: '33'}
    - {expect: 'Guess:', send: '1'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '2'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '-5'}
    - {expect: Out of range}
    - {expect: 'Guess:', send: '3'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '4'}
    - {expect: Too low}
    - {expect: 'Guess:', send: '95'}
    - {expect: Too high}
    - {expect: 'You lose, it was 33'}
