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
  # Without its number, so that an edit to it cannot hand this id to the source's second copy.
  common-triggers: {starts: Add, title: Triggers of every Legion, keywords: common}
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
    text: >-
      The two pools are never added together. An event that names no side is entered once and can pay both pools.
      Each pool’s effects wait for its own army’s turn.
  - rule: wages
    text: The token goes to the player who did not apply Wages of Sin.
  - rule: dominion
    text: The model itself must be in base contact, not only its unit. This token comes on top of the Legion’s own trigger.
  - rule: envy
    question: Does the additional token come without the first?
    text: >-
      No: “additional” needs a first. It can also be read as paying 1 token by itself: agree before the game.
      Envy can pay in each phase.
  - rule: envy
    question: What if both armies are Envy?
    text: >-
      The source lacks Dominion of Envy and Object of Envy, so it does not show whether one army’s wounds can pay the
      other. The tracker asks each army apart: enter the event for both if your book says so.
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

mechanics:
  pool:
    rule: sin-token-pool
    words: {token: Sin Token, army: Legion, round: Game Turn, turn: Player Turn}
    rounds: 6
    phases:
      - {id: charge, title: Charge}
      - {id: movement, title: Movement}
      - {id: magic, title: Magic}
      - {id: shooting, title: Shooting}
      - {id: melee, title: Melee}
    effects: in-own-turn
    thresholds_rule: table-effects

    triggers:
      - id: wages
        title: Wages of Sin
        rule: wages
        immediate: true
        question: The opponent applied it
        opponent_question: I applied it
        inputs:
          - id: times
            label: Times the opponent applied Wages of Sin
            one: time
            each: &one-token {value: 1, rule: common-triggers, phrase: Add one Sin Token to your pool immediately}

      - id: dominion
        title: Greater Dominion
        rule: dominion
        phases: [melee]
        at: start
        question: Own models with Greater Dominion touching an enemy
        none: Not in contact
        inputs:
          - id: models
            label: Friendly models with Greater Dominion touching an enemy
            one: model
            bands:
              - label: in contact
                from: {value: 1, phrase: "At the start of any Melee Phase, one or more friendly models"}
                tokens: *one-token

      - id: envy
        title: Envy
        rule: envy
        phases: [charge, movement, magic, shooting, melee]
        at: end
        question: Object of Envy wounded by the Dominion? Its unit removed?
        none: None
        inputs:
          - id: wounded
            label: Health Points lost by Objects of Envy to models with Dominion of Envy
            one: Health Point lost
            many: Health Points lost
            bands:
              - label: wounded
                from: {value: 1, phrase: one or more models with Dominion of Envy cause one or more Health Point losses}
                tokens: {value: 1, phrase: Add 1 Sin Token at the end of a phase}
          - id: removed
            label: Units containing an Object of Envy removed as casualties
            one: unit removed
            many: units removed
            additional: true
            bands:
              - label: removed
                from: {value: 1, phrase: one or more units containing Objects of Envy are removed}
                tokens: {value: 1, phrase: add 1 additional Sin Token}

      - id: gluttony
        title: Gluttony
        rule: gluttony
        phases: [melee]
        at: end
        counts: both
        none: No unit removed
        inputs:
          - id: removed
            label: Units removed as casualties in the phase, on either side
            one: unit removed
            many: units removed
            bands:
              - from: {value: 1, phrase: one or more units have been removed}
                tokens: {value: 2, phrase: Add 2 Sin Tokens at the end of any Melee Phase}

      - id: greed
        title: Greed
        rule: greed
        phases: [magic]
        at: end
        step: Siphon the Veil
        counts: both
        inputs:
          - id: saved
            label: Veil Tokens saved by the Active Player
            one: saved
            many: saved
            bands:
              - from: {value: 3, phrase: the Active Player saved 3-5 Veil Tokens}
                to: {value: 5, phrase: the Active Player saved 3-5 Veil Tokens}
                tokens: {value: 1, phrase: Add 1 Sin Token at the end of Siphon the Veil}
              - from: &six-saved {value: 6, phrase: if 6 Veil Tokens were saved}
                tokens: {value: 2, phrase: add 2 Sin Tokens instead}
            warn_above: *six-saved
            warning: The rule stops at 6 saved Veil Tokens, so this is probably a miscount. It is paid as 6.

      - id: lust
        title: Lust
        rule: lust
        phases: [melee]
        at: start
        counts: both
        question: Units of either side Engaged in an enemy’s flank or rear
        inputs:
          - id: flank
            label: Units Engaged with an enemy’s Flank Facing
            one: in a flank
            many: in a flank
            each:
              value: 1
              phrase: Add 1 Sin Token at the start of any Melee Phase for each unit that is Engaged with the Flank
          - id: rear
            label: Units Engaged with an enemy’s Rear Facing
            one: in a rear
            many: in a rear
            each: {value: 2, phrase: 2 Sin Tokens for each unit that is Engaged with the Rear}

      - id: pride
        title: Pride
        rule: pride
        phases: [melee]
        at: start
        opponent_question: Combats where a single model unit of theirs faces more Full Ranks
        cap: {value: 2, phrase: up to a maximum of 2}
        inputs:
          - id: combats
            label: Combats with a friendly single model unit Engaged with an enemy that has more Full Ranks
            one: combat
            each:
              value: 1
              phrase: >-
                Add 1 Sin Token at the start of the Melee Phase for each combat in which one or more friendly single
                model units are Engaged with at least one enemy unit

      - id: sloth
        title: Sloth
        rule: sloth
        phases: [magic]
        at: end
        counts: both
        inputs:
          - id: spells
            label: Non-Attribute Spells successfully cast, by either side
            one: spell
            bands:
              - from: {value: 2, phrase: at least two non-Attribute Spells}
                tokens: {value: 1, phrase: Add 1 Sin Token at the end of any Magic Phase}
              - from: {value: 3, phrase: in case of three or more}
                tokens: {value: 2, phrase: add 2 Sin Tokens instead}

      - id: wrath
        title: Wrath
        rule: wrath
        phases: [charge]
        at: end
        counts: both
        inputs:
          - id: charges
            label: Units that declared a Charge, on either side
            one: charge
            bands:
              - from: {value: 2, phrase: in which two units declared a Charge}
                tokens: {value: 1, phrase: Add 1 Sin Token at the end of any Charge Phase}
              - from: {value: 3, phrase: if three or more units declared a Charge}
                tokens: {value: 2, phrase: add 2 Sin Tokens instead}

    armies:
      - id: envy
        title: Envy
        triggers: [envy]
        accent: "#1f8a4c"
        emblem: M2 12C5 7 8 5 12 5s7 2 10 7c-3 5-6 7-10 7s-7-2-10-7zM12 8c-2 2.5-2 5.5 0 8 2-2.5 2-5.5 0-8z
      - id: gluttony
        title: Gluttony
        triggers: [gluttony]
        accent: "#c2610c"
        emblem: M3 11h18c0 5-4 9-9 9s-9-4-9-9zM8 21h8M8 8c-2-2 2-3 0-5M12 8c-2-2 2-3 0-5M16 8c-2-2 2-3 0-5
      - id: greed
        title: Greed
        triggers: [greed]
        accent: "#a58200"
        emblem: M7 4h10l5 6-10 11L2 10zM2 10h20M10 4l-2 6 4 11 4-11-2-6
      - id: lust
        title: Lust
        triggers: [lust]
        accent: "#c72c7e"
        emblem: M12 21C6 16 3 13 3 9a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 4-3 7-9 12z
      - id: pride
        title: Pride
        triggers: [pride]
        accent: "#7a45c9"
        emblem: M5 17 3 7l5 4 4-7 4 7 5-4-2 10zM5 21h14
      - id: sloth
        title: Sloth
        triggers: [sloth]
        accent: "#2878b5"
        emblem: M10 4a8.5 8.5 0 1 0 10 11A8 8 0 0 1 10 4zM16 4h5l-5 5h5
      - id: wrath
        title: Wrath
        triggers: [wrath]
        accent: "#c9302c"
        emblem: M14 2 4 14h7l-1 8 10-12h-7z

    readings:
      - id: effect-duration
        rule: legion-player-turn
        question: How long does an effect apply?
        options:
          - {id: own-turns, label: Only in the Legion’s turns}
          - {id: stays, label: "Once in play, it stays", effects: from-own-turn}
      - id: lust-sides
        rule: lust
        trigger: lust
        question: Does Lust count enemy units in my flank or rear?
        options:
          - {id: both, label: "Yes, both armies’ units"}
          - id: own
            label: No, only my units
            counts: own
            question: The Legion’s own units Engaged in an enemy’s flank or rear
      - id: envy-additional
        rule: envy
        trigger: envy
        question: Does Envy’s additional token come without the first?
        options:
          - {id: needs-first, label: "No, it needs a first"}
          - {id: alone, label: "Yes, it comes alone", additional: false}
