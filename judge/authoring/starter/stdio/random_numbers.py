import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 6)
print(count)
print(*(random.randint(-100, 50) for _ in range(count)))
