format: 1
title: Canal
game: An invented game
description: Barges, locks and tolls.
owner: nobody
accent: "#2a6f55"
emblem: M3 14h18l-3 5H6z
order: 1
sources:
  - {file: "second.txt", title: The rule sheet, accept: [], reject: []}
rules:
  setup: {starts: Each skipper, title: Barges}
  remark: {starts: The last to arrive, note: true}
  toll: {starts: Pay 2, under: Locks, keywords: fee}
pages:
  ice: {section: Winter, title: Winter rules}
find_terms: true
terms:
  skipper: {rule: setup, also: [captain]}
  keeper: {meaning: The player who owns the lock., origin: the box.}
missing:
  Lock chart: {rule: toll, text: It is on the board.}
references:
  - {rule: toll, phrase: pennies, to: setup}
notes:
  - {rule: toll, text: Pay once for each lock.}
  - {rule: toll, kind: faq, question: "May I owe it?", text: No., origin: an invented FAQ.}
  - {rule: toll, kind: erratum, text: Read “keeper” as “lock keeper”., origin: an invented errata sheet.}
summaries:
  house-rules:
    title: House rules
    origin: an invented club.
    points:
      free-first-lock: {title: First lock, text: The first lock is free., keywords: toll}
