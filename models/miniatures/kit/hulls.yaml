tank:
  shapes:
    - {box: [60, 90, 30], at: [0, 0, 15]}
