name: word-chart
parts:
- name: main
  points: 100
  cases:
  - name: sample
    input: |
      the cat saw the dog and the cat
    expected: |
      the     |### 3
      cat     |## 2
      and     |# 1
      dog     |# 1
      saw     |# 1
      8 words, 5 different
  - name: one-word
    input: |
      echo echo echo echo
    expected: |
      echo    |#### 4
      4 words, 1 different
  - name: all-different
    input: |
      red green blue
    expected: |
      blue    |# 1
      green   |# 1
      red     |# 1
      3 words, 3 different
  - name: capitals
    input: |
      Rain rain go away RAIN go
    expected: |
      rain    |### 3
      go      |## 2
      away    |# 1
      6 words, 3 different
  - name: ties
    input: |
      to be or not to be
    expected: |
      be      |## 2
      to      |## 2
      not     |# 1
      or      |# 1
      6 words, 4 different
  - name: song
    input: |
      row row row your boat row your oar
    expected: |
      row     |#### 4
      your    |## 2
      boat    |# 1
      oar     |# 1
      8 words, 4 different
  - name: fruit
    input: |
      fig plum fig pear plum fig Fig lime fig
    expected: |
      fig     |##### 5
      plum    |## 2
      lime    |# 1
      pear    |# 1
      9 words, 4 different
  - name: late-winner
    input: |
      up down left left Down left
    expected: |
      left    |### 3
      down    |## 2
      up      |# 1
      6 words, 3 different
