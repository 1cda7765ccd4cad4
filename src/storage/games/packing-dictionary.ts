/**
 * Text that most games have in common, which saves a third of a stored match. Every archive needs
 * these very bytes to be read, so they never change, even when the games do.
 */
export const dictionary = Buffer.from(
  [
    '{"mode":"solo","rules":{"size":{"width":0,"height":0,"mines":0},"kind":"no-guess","control',
    's":"classic","flags":"anywhere","timeLimit":null},"day":null,"seed":"","createdAt":0,"move',
    'dAt":0,"layout":{"mines":[],"start":0,"noGuess":true},"boards":[{"faces":"","lastCell":0,"',
    'lives":0,"actions":0,"assisted":false,"startedAt":0,"skipped":[],"ending":{"how":"won","at',
    '":0,"lastChance":""}}],"credits":[]}{"seed":"","players":[{"computer":null,"hasLeft":false',
    ',"assisted":false,"missedTurns":0},{"computer":"easy","hasLeft":false,"assisted":false,"mi',
    'ssedTurns":0}],"match":{"rules":{"target":"16","endsAfter":"deal","sweeps":"until-ten","sw',
    'eepCancels":"yes","lastDealSweeps":"no","tiedMajority":"nothing","twoPointMajority":"spade',
    's","variant":"standard","teams":"none"},"firstLeader":0,"earlierRounds":[{"deck":[],"moves',
    '":[{"play":"2C","take":[]}]}],"round":{"deck":[],"leader":0,"deal":0,"holdings":[{"banked"',
    ':0,"hand":[null],"pile":[],"sweeps":0}],"table":[],"history":[{"play":"6C","take":[],"seat',
    '":0,"deal":0,"sweep":null,"timedOut":false}]},"sheet":{"round":0,"complete":true,"columns"',
    ':[{"before":0,"pointCards":[],"sweeps":0,"cards":0,"cardsPoints":0,"spades":0,"spadesPoint',
    's":0,"total":0}],"leftovers":{"seat":0,"cards":[]},"carried":{"cards":0,"spades":0}},"endi',
    'ng":{"winner":0,"by":"points"}},"turnSeconds":null,"startedAt":0,"movedAt":0}["{\\"type\\":\\',
    '"lay\\",\\"layout\\":{\\"mines\\":[],\\"noGuess\\":true,\\"start\\":0}}","{\\"type\\":\\"cells\\",\\"act',
    'ions\\":[{\\"verb\\":\\"flag\\",\\"cell\\":0}]}","{\\"type\\":\\"cells\\",\\"actions\\":[{\\"verb\\":\\"op',
    'en\\",\\"cell\\":0}]}","{\\"type\\":\\"next-round\\"}","{\\"type\\":\\"play\\",\\"play\\":\\"AS\\",\\"take',
    '\\":[]}"]',
  ].join(""),
);
