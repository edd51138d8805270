package protocol

// Site is the reply to GET /api/v1/site.
type Site struct {
	// Origin is the start of the links that are meant for other people. It is empty if the caller's own will do.
	Origin string `json:"origin"`
	// Phrases are all that players can say to each other.
	Phrases []Phrase `json:"phrases"`
	// Languages are those in which the site can answer, as Accept-Language names them.
	Languages []string `json:"languages"`
}

// Phrase is a piece of table talk.
type Phrase struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}
