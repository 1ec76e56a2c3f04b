# .  floor      @  the cook     #  counter    C  crate     B  chopping board
# O  pot        P  pan          F  fryer      D  plates    S  pass (serving)    X  bin
#
# Crates are filled for each dish: its ingredients, their decoys, then other food.
- name: nook
  title: Nook
  theme: sage
  map:
    - "#PBO##"
    - "C....D"
    - "C.@..#"
    - "C....S"
    - "C....#"
    - "##X#F#"

- name: cottage
  title: Cottage
  theme: butter
  map:
    - "#O#P#F#"
    - "C.....#"
    - "C..@..D"
    - "C.....S"
    - "C.....#"
    - "#CB#X##"

- name: galley
  title: Galley
  theme: sky
  map:
    - "#CCC#OPF#"
    - "C.......#"
    - "C...@...S"
    - "#.......#"
    - "X.......D"
    - "#CC#B#B##"

- name: bistro
  title: Bistro
  theme: terracotta
  map:
    - "#P#O#F##"
    - "C......#"
    - "C......D"
    - "C..B#..S"
    - "C.@....#"
    - "C......#"
    - "#CC#X#B#"

- name: diner
  title: Diner
  theme: mint
  map:
    - "#FP#PO##"
    - "#......C"
    - "D......C"
    - "S...@..C"
    - "#......C"
    - "X......C"
    - "##B#BCC#"

- name: trattoria
  title: Trattoria
  theme: butter
  map:
    - "#OO#P#F#"
    - "C......#"
    - "C......S"
    - "C..B#..D"
    - "C..#B..#"
    - "#...@..#"
    - "C......X"
    - "#CCC####"

- name: cantina
  title: Cantina
  theme: terracotta
  map:
    - "#CCC##OO#"
    - "C...#...P"
    - "C...B...#"
    - "C...#...F"
    - "C.......#"
    - "C..@....D"
    - "##XB##S##"

- name: harbour
  title: Harbour
  theme: sky
  map:
    - "#FF#PO#"
    - "#.....#"
    - "B.....D"
    - "C..#..S"
    - "C..#..#"
    - "C.....B"
    - "C..@..X"
    - "#CCC###"

- name: canteen
  title: Canteen
  theme: mint
  map:
    - "#OP#F#PO#"
    - "#.......#"
    - "B.......B"
    - "C..#D#..#"
    - "C.......S"
    - "C...@...#"
    - "C.......X"
    - "#CCCC####"

- name: brasserie
  title: Brasserie
  theme: sage
  map:
    - "#PP#OO#F#"
    - "#.......#"
    - "C.......D"
    - "C..B#B..S"
    - "C..###..#"
    - "C.......#"
    - "C...@...X"
    - "#.......#"
    - "#CCCC#X##"
