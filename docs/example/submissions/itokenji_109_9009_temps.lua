local count = io.read("n")
local lowest, highest, total = math.huge, -math.huge, 0
for _ = 1, count do
  local reading = io.read("n")
  lowest = math.min(lowest, reading)
  highest = math.max(highest, reading)
  total = total + reading
end
print(string.format("Lowest: %d\nHighest: %d\nMean: %.1f", lowest, highest, total / count))
