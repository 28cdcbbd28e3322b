train: train.txt
val: val.txt
names:
  0: "cow"
  1: "dog"
