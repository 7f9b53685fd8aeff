format: 1
title: Legions of Sin
game: The 9th Age
description: The Descent into Sin rule, and when each of the seven Legions gains Sin Tokens.
owner: The 9th Age project
accent: "#8a2b4a"
emblem: M12 2.5c.5 4 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1.2-4 2.5-5.5.3 1.5 1 2.3 2 2.5-.5-3.5 0-7 2-9.5z
order: 1

sources:
  - file: descent-into-sin.txt

rules:
  sin-token-pool: {starts: An army from this Supplement, title: The Sin Token pool, keywords: start empty}
  table-effects: {starts: Consult the Descent into Sin Table, title: When effects come into play}
  threshold-reached: {starts: The corresponding threshold, title: Threshold}
  legion-player-turn: {starts: It is the Legion of Sin Player Turn, title: Whose turn}
  separate-pools: {starts: In battles between two armies, title: Two Legion armies, keywords: mirror match}
  effects-stack: {starts: Effects from different thresholds, title: Effects stack}
  common-triggers: {starts: Add one Sin Token to your pool, title: Triggers of every Legion, keywords: common}
  wages: {starts: The opponent chooses, title: Wages of Sin}
  dominion: {starts: At the start of any Melee Phase, title: Greater Dominion}
  legion-triggers: {starts: "In addition, each Legion", title: Each Legion’s own trigger}
  envy: {starts: "Envy:", keywords: wound}
  gluttony: {starts: "Gluttony:", keywords: destroyed}
  greed: {starts: "Greed:"}
  lust: {starts: "Lust:"}
  pride: {starts: "Pride:"}
  sloth: {starts: "Sloth:"}
  wrath: {starts: "Wrath:"}

find_terms: false
terms:
  Sin Token: {rule: sin-token-pool, also: [Sin Token pool]}
  Player Turn:
    meaning: One player’s pass through the Charge, Movement, Magic, Shooting and Melee Phases.
    origin: &core the core rules as kept by the New Recruit wiki and BSData/The-9th-Age.
  Active Player: {meaning: The player whose Player Turn it is., origin: *core}
  Full Rank: {meaning: "A rank with at least 5 Standard models, 3 Large models or 1 Gigantic model.", origin: *core}
  Engaged:
    meaning: A unit is Engaged while one of its models touches an enemy unit.
    origin: a copy of the 1st edition rules; the 2nd edition wording is unconfirmed.
  Combat: {meaning: All the opposing units that are linked by base contact., origin: *core, also: [combat]}
  Flank Facing: {meaning: Either side of a unit. The exact wording is unconfirmed., origin: *core}
  Rear Facing: {meaning: The back edge of a unit. The exact wording is unconfirmed., origin: *core}
  Health Point: {meaning: A model loses one for each unsaved wound. At 0 it is removed., origin: *core}
  Attribute Spell: {meaning: The free spell that follows a successful cast from the same Path., origin: *core}
  Veil Token: {meaning: A magic resource. It is either turned into Magic Dice or saved., origin: *core}
  Siphon the Veil:
    meaning: The step, early in the Magic Phase, in which the Active Player gains, converts and saves Veil Tokens.
    origin: *core
  Greater Dominion:
    meaning: A rule that some of the army’s Generals have. Its wording in this supplement is unconfirmed.
    origin: *core

missing:
  Descent into Sin Table:
    rule: table-effects
    text: The source has no table, so this site gives no thresholds or effects. Use the table in your own army book.
  Wages of Sin: {rule: wages, text: The source does not say what it does. See your own army book.}
  Dominion of Envy: {rule: envy, text: The source does not define it. See your own army book.}
  Object of Envy: {rule: envy, text: The source does not define it. See your own army book.}

references:
  - {rule: legion-triggers, phrase: In addition, to: common-triggers}
  - {rule: effects-stack, phrase: thresholds, to: threshold-reached}
  - {rule: effects-stack, phrase: pools, to: separate-pools}

notes:
  - rule: sin-token-pool
    text: The text sets no cap on the pool and gives no way to spend tokens. Every trigger can fire in either player’s turn.
  - rule: legion-player-turn
    question: How long does an effect apply?
    text: >-
      While both conditions hold, so only in the Legion’s turns. It can also be read as staying once it has come into
      play: agree before the game. Either way, a threshold reached in the opponent’s turn waits for the start of the
      Legion’s turn, and one reached in its own turn applies at once.
  - rule: separate-pools
    text: The two pools are never added together. An event that names no side is entered once and can pay both pools.
  - rule: wages
    text: The token goes to the player who did not apply Wages of Sin.
  - rule: dominion
    text: The model itself must be in base contact, not only its unit. This token comes on top of the Legion’s own trigger.
  - rule: envy
    question: Does the additional token come without the first?
    text: >-
      No: “additional” needs a first. It can also be read as paying 1 token by itself: agree before the game.
      Envy can pay in each phase.
  - rule: gluttony
    text: No side is named, so the opponent’s units count too. Only whole units count, and only in the Melee Phase.
  - rule: greed
    text: >-
      “Instead” replaces the single token, so Greed gives 2, never 3. Count the Active Player’s Veil Tokens: yours in
      your turn, your opponent’s in theirs. The usual cap on saved Veil Tokens is 3 and some rules raise it to 6, so
      more than 6 is probably a miscount; the calculator warns and gives 2.
  - rule: lust
    question: Do enemy units in my flank or rear count?
    text: >-
      Yes: unlike Pride, the rule does not say “friendly”. It can also be read as counting only your own units: agree
      before the game. Lust pays again in each Melee Phase while the fight lasts.
  - rule: pride
    text: Count combats, not models. The maximum is for each phase, and Pride pays again in each Melee Phase while the fight lasts.
  - rule: sloth
    text: >-
      “Instead” replaces the single token, so Sloth gives 2, never 3. No side is named, so the opponent’s spells count
      too. Dispelled spells do not count.
  - rule: wrath
    text: >-
      “Instead” replaces the single token, so Wrath gives 2, never 3. No side is named, so the opponent’s charges count
      too. A failed charge counts, and a redirected one counts once.
