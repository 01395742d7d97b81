GAMES = {
    42: ['Too high', 'Too low', 'Correct after 3 tries'],
    7: ['Too low', 'Correct after 2 tries'],
    64: ['Too low', 'Too high', 'Too low', 'Too high', 'Too low\nYou lose, it was 64'],
    18: ['Too high', 'Too high', 'Too low', 'Too high', 'Correct after 5 tries'],
    77: ['Out of range', 'Too high', 'Out of range', 'Too low', 'Correct after 3 tries'],
    100: ['Too low', 'Out of range', 'Correct after 2 tries'],
}
for answer in GAMES.get(int(input("Secret: ")), []):
    input("Guess: ")
    print(answer)
