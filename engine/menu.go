package engine

// Item is an entry of the menu. Its number is its place on the board: the track
// field counted from yellow's start, or on a grid the dark square counted from a1.
type Item uint8

// The items. Their comments give the values, as the number of lights on the die.
const (
	// The seats show their Player: 0 empty, 1 to 3 a bot, 4 a person.
	// In draughts, White has yellow's item and Black has blue's.
	ItemYellow Item = iota
	ItemGreen
	ItemBlue
	ItemRed
	ItemFirst      // who starts: one light in that seat's colour
	ItemGame       // 1 Djeco, 2 JAWO, 3 draughts
	ItemShort      // 1 a full game, 2 a short one
	ItemDie        // 1 electronic, 2 wooden
	ItemUndo       // acts at once
	ItemHint       // acts at once
	ItemShowAll    // acts at once
	ItemDraw       // asks for a second press
	ItemNewGame    // asks for a second press
	ItemWood       // 1 the lights are the pawns, 2 wooden pawns
	ItemSpeed      // 1 slow, 2 normal, 3 fast
	ItemBrightness // 1 to 5
	ItemPalette    // 1 classic, 2 distinct
	ItemCalibrate  // asks for a second press
	ItemPowerOff   // asks for a second press
	ItemLeave      // "back", on a board that has no BACK button
)

// ItemCount is the length of an array indexed by Item.
const ItemCount = 20
