format: 1
title: "Conquest: Necrons"
game: "Warhammer 40,000: Conquest"
description: Deck building and the enslavement dial, from the Legions of Death rulebook.
owner: Fantasy Flight Games and Games Workshop
accent: "#1d6b4f"
emblem: M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0M12 10V3M10.3 13l-6.1 3.5M13.7 13l6.1 3.5
order: 2

sources:
  - file: legions-of-death.txt

rules:
  borrowing-units: {starts: When building a Necrons deck, title: Units of other factions, keywords: ally borrow}
  common-units: {starts: Common units are, title: Common units}
  units-only: {starts: A player may not include attachment, title: "No attachments, events or supports"}
  no-tyranids: {starts: Tyranids cards cannot, title: No Tyranids}
  neutral-cards: {starts: Neutral cards of any type, title: Neutral cards}
  choose-warlord: {starts: To build a Necrons deck, title: Warlord}
  signature-squad: {starts: The 8 cards, title: Signature squad}
  necrons-copies: {starts: Up to 3 copies each of any non-signature, title: Copies of Necrons cards}
  common-copies: {starts: Up to 3 copies each of any common, title: Copies of common units}
  neutral-copies: {starts: Up to 3 copies each of any neutral, title: Copies of neutral cards}
  deck-size: {starts: A minimum of, title: Deck size}
  dial-purpose: {starts: In order to deploy units, title: What the dial is for}
  dial-first-round: {starts: When the first deploy phase, title: Setting the dial}
  enslaved-faction: {starts: This selected faction, title: Enslaved faction}
  dial-permits: {starts: Following the standard deployment rules, title: What may enter play}
  dial-forbids: {starts: Units from non-enslaved factions, title: What cannot enter play}
  dial-locked: {starts: Once set, title: Locked for the round}
  dial-later-rounds: {starts: When each subsequent, title: Later rounds, keywords: next round}
  dial-secret: {starts: If both players are using, title: Two Necrons players, keywords: mirror match}
  counting-factions: {starts: Some Necrons cards reference, title: Counting factions}
  icon: {starts: This icon appears}
  assembly: {starts: Assemble the Necrons}
  diagram-note: {starts: (The printed diagram, note: true}

pages:
  deck-building: {section: Deck Customization, title: Necrons deck building}
  enslavement-dial: {section: The Enslavement Dial, title: The enslavement dial}
  number-of-factions: {section: Number of Factions, title: Number of factions}

summaries:
  other-factions:
    title: Other factions’ decks
    origin: what three fan-made deck validators agree on, and the printed warlord cards.
    points:
      alignment-wheel:
        title: The alignment wheel
        text: >-
          Seven factions stand in a ring, in this order: Space Marines, Astra Militarum, Orks, Chaos, Dark Eldar, Eldar,
          Tau. Tau and Space Marines are neighbours.
      any-deck:
        title: Every deck
        text: >-
          A deck has one warlord, that warlord’s exact signature squad, no more than 3 copies of any other card, and at
          least 50 cards without the warlord.
      signature-cards: {title: Signature cards, text: A signature card goes only in its own warlord’s deck.}
      one-ally:
        title: One ally
        text: A deck may have one ally, a neighbour on the alignment wheel, which lends its common cards of any type.
      loyal-cards: {title: Loyal cards, text: A loyal card needs a warlord of its own faction.}
      neutral-for-all: {title: Neutral cards need no ally, text: Neutral cards do not count as an ally.}
      tyranids-decks: {title: Tyranids decks, text: A Tyranids deck has no ally and no neutral army units.}
      synapse-unit:
        title: Synapse unit
        text: >-
          A Tyranids deck has exactly one synapse unit. Two of the three validators leave it out of the 50 cards, and
          so does this site; that is unconfirmed.
      outside-the-wheel:
        title: Factions that lend nothing
        text: Only Tyranids decks take Tyranids cards, and only Necrons decks take Necrons cards.
      starblaze:
        title: Commander Starblaze
        text: In place of an ally, Commander Starblaze borrows common Astra Militarum cards only.
      gorzod:
        title: Gorzod
        text: In place of an ally, Gorzod borrows only common Vehicle units, from both Space Marines and Astra Militarum.
      mulligan: {title: Mulligan, text: A mulligan shuffles the whole hand back and draws as many cards again.}

find_terms: false
terms:
  common unit: {rule: common-units}
  enslaved faction: {rule: enslaved-faction}
  enslavement dial: {rule: dial-purpose}
  signature squad: {rule: signature-squad}
  alignment wheel: {rule: alignment-wheel}
  loyal: {rule: loyal-cards}
  synapse unit: {rule: synapse-unit}

missing:
  standard deployment rules: {rule: dial-permits, text: They are in the core game’s rulebook and not in this text.}
  Expansion icon: {rule: icon, text: The picture of the icon is not in the text.}
  Dial diagram: {rule: assembly, text: The diagram is not in the text.}

references:
  - {rule: choose-warlord, phrase: build a Necrons deck, to: borrowing-units}
  - {rule: dial-purpose, phrase: units from other factions, to: borrowing-units}
  - {rule: any-deck, phrase: at least 50 cards, to: deck-size}

notes:
  - rule: signature-squad
    question: Can a squad hold more than 3 copies of a card?
    text: Yes. A squad’s own counts override that limit, so Anrakyr the Traveller has five Pyrrhian Eternals.
  - rule: deck-size
    text: The squad counts towards the 50. A deck has no maximum size.
  - rule: dial-first-round
    question: Must the deck hold units of the chosen faction?
    text: >-
      No. All seven factions can be chosen, whatever is in the deck. Hate, Immortal Legion and Mind Shackle Scarab
      want the opponent’s faction.
  - rule: dial-locked
    question: Which cards change the dial?
    text: Only The Staff of Command, and it must choose a different faction.
    origin: the printed cards. Later errata were not checked.
  - rule: dial-later-rounds
    text: Units that are already in play stay when the dial changes.
  - rule: dial-secret
    text: The secret choice is made in every round. “Aligned faction” is read as “enslaved faction”.
  - rule: counting-factions
    question: Do Necrons count?
    text: >-
      Check the card. Nahumekh, Destroyer Cultist, Doomsday Ark and Warriors of Gidrim count non-Necrons factions, so
      this site’s counter gives both numbers.
    origin: the printed cards. Later errata were not checked.
