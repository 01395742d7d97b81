name: score-book
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      a
      Ann
      70
      a
      Ann
      81
      a
      Bo
      90
      s
      Ann
      r
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Ann
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 2 for Ann
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Bo
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 70, 81
      Average: 75.5
      Grade: B
      [a]dd [s]how [d]elete [r]ank [q]uit > 1. Bo 90.0
      2. Ann 75.5
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 2 pupils
  - name: failing
    input: |
      a
      Cal
      20
      a
      Cal
      45
      a
      Cal
      51
      s
      Cal
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Cal
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 2 for Cal
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 3 for Cal
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 20, 45, 51
      Average: 38.7
      Grade: F
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 1 pupils
  - name: ranking
    input: |
      a
      Di
      55
      a
      Ed
      88
      a
      Flo
      72
      a
      Di
      60
      r
      s
      Di
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Di
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Ed
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Flo
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 2 for Di
      [a]dd [s]how [d]elete [r]ank [q]uit > 1. Ed 88.0
      2. Flo 72.0
      3. Di 57.5
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 55, 60
      Average: 57.5
      Grade: C
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 3 pupils
  - name: removal
    input: |
      a
      Gus
      64
      a
      Hal
      93
      d
      Gus
      s
      Gus
      r
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Gus
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Hal
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Removed Gus
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Gus is not in the class
      [a]dd [s]how [d]elete [r]ank [q]uit > 1. Hal 93.0
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 1 pupils
  - name: nobody
    input: |
      r
      d
      Ivy
      x
      a
      Ivy
      100
      s
      Ivy
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > No scores yet
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Ivy is not in the class
      [a]dd [s]how [d]elete [r]ank [q]uit > Try again
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Ivy
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 100
      Average: 100.0
      Grade: A
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 1 pupils
  - name: range
    input: |
      a
      Jo
      104
      a
      Jo
      66
      a
      Kit
      -3
      s
      Jo
      r
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Scores go from 0 to 100
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Jo
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Scores go from 0 to 100
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 66
      Average: 66.0
      Grade: B
      [a]dd [s]how [d]elete [r]ank [q]uit > 1. Jo 66.0
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 1 pupils
  - name: boundary
    input: |
      a
      Lee
      75
      a
      Lee
      85
      s
      Lee
      a
      Mo
      49
      s
      Mo
      r
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Lee
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 2 for Lee
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 75, 85
      Average: 80.0
      Grade: A
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Mo
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 49
      Average: 49.0
      Grade: F
      [a]dd [s]how [d]elete [r]ank [q]uit > 1. Lee 80.0
      2. Mo 49.0
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 2 pupils
  - name: returns
    hidden: true
    input: |
      a
      Ned
      30
      d
      Ned
      a
      Ned
      77
      a
      Ola
      0
      a
      Ola
      99
      s
      Ned
      r
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Ned
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Removed Ned
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Ned
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Ola
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 2 for Ola
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 77
      Average: 77.0
      Grade: B
      [a]dd [s]how [d]elete [r]ank [q]uit > 1. Ned 77.0
      2. Ola 49.5
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 2 pupils
  - name: term
    hidden: true
    input: |
      a
      Pia
      91
      a
      Quin
      58
      a
      Pia
      84
      a
      Rex
      67
      a
      Quin
      42
      s
      Quin
      d
      Rex
      ?
      r
      s
      Pia
      q
    expected: |
      == Score book ==
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Pia
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Quin
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 2 for Pia
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 1 for Rex
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Score? Saved score 2 for Quin
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 58, 42
      Average: 50.0
      Grade: C
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Removed Rex
      [a]dd [s]how [d]elete [r]ank [q]uit > Try again
      [a]dd [s]how [d]elete [r]ank [q]uit > 1. Pia 87.5
      2. Quin 50.0
      [a]dd [s]how [d]elete [r]ank [q]uit > Name? Scores: 91, 84
      Average: 87.5
      Grade: A
      [a]dd [s]how [d]elete [r]ank [q]uit > Closing with 2 pupils
