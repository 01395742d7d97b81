scores = {}


def average(name):
    return sum(scores[name]) / len(scores[name])


def letter(mean):
    if mean >= 80:
        return "A"
    if mean >= 65:
        return "B"
    if mean >= 50:
        return "C"
    return "F"


def add():
    name = input("Name? ")
    score = int(input("Score? "))
    if score < 0 or score > 100:
        print("Scores go from 0 to 100")
        return
    scores.setdefault(name, []).append(score)
    print(f"Saved score {len(scores[name])} for {name}")


def show():
    name = input("Name? ")
    if name not in scores:
        print(f"{name} is not in the class")
        return
    print("Scores:", ", ".join(str(score) for score in scores[name]))
    print(f"Average: {average(name):.1f}")
    print(f"Grade: {letter(average(name))}")


def remove():
    name = input("Name? ")
    if name not in scores:
        print(f"{name} is not in the class")
        return
    del scores[name]
    print(f"Removed {name}")


def ranking():
    if not scores:
        print("No scores yet")
    for place, name in enumerate(sorted(scores, key=average, reverse=True), 1):
        print(f"{place}. {name} {average(name):.1f}")


print("== Score book ==")
while True:
    action = input("[a]dd [s]how [d]elete [r]ank [q]uit > ")
    if action == "a":
        add()
    elif action == "s":
        show()
    elif action == "d":
        remove()
    elif action == "r":
        ranking()
    elif action == "q":
        break
    else:
        print("Try again")
print(f"Closing with {len(scores)} pupils")
