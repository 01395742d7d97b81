entries = []
print("== Score book ==")
while True:
    key = input("[a]dd [s]how [d]elete [r]ank [q]uit > ")
    if key == "a":
        name = input("Name? ")
        score = input("Score? ")
        if int(score) in range(101):
            entries.append((name, score))
            print("Saved score", [e[0] for e in entries].count(name), "for", name)
        else:
            print("Scores go from 0 to 100")
    elif key == "s":
        name = input("Name? ")
        print("Scores:", ", ".join(e[1] for e in entries if e[0] == name))
    elif key == "q":
        print("Closing with", len({e[0] for e in entries}), "pupils")
        break
    else:
        print("Not implemented")
