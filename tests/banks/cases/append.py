words = ["cat", "dog"]
words.append("zebra")
words.extend(["lion"])
