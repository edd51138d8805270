package protocol

// GameRecord is one game of a text record, with what the text says about it.
type GameRecord struct {
	Line
	// Players are the names of the first and the second mover. Either may be empty.
	Players [2]string `json:"players"`
	// Date is as the record writes it.
	Date string `json:"date,omitempty"`
	// Winner is the seat that the moves or the record's result make the winner, if there is one.
	Winner *int `json:"winner"`
	// Ending is how that seat won, if the record shows it.
	Ending Ending `json:"ending,omitempty"`
}

// RecordList is the reply to POST /api/v1/records: the games of a text, in its order.
type RecordList struct {
	Records []GameRecord `json:"records"`
}
