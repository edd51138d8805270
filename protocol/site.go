package protocol

// Site is the reply to GET /api/v1/site.
type Site struct {
	// Origin is the start of the links that are meant for other people. It is empty if the caller's own will do.
	Origin string `json:"origin"`
	// Phrases are all that players can say to each other.
	Phrases []Phrase `json:"phrases"`
	// Languages are those in which the site can answer, as Accept-Language names them.
	Languages []string `json:"languages"`
	// Names says which names players may have.
	Names NameRule `json:"names"`
	// PublicLobby is false on a site with no public seeks, pools, live list or leaderboard.
	PublicLobby bool `json:"public_lobby"`
	// PrivateProfiles says that a profile is private until its player chooses otherwise.
	PrivateProfiles bool `json:"private_profiles"`
	// RetentionMS is how long a finished match is kept. Left out, it is kept for good.
	RetentionMS int64 `json:"retention_ms,omitempty"`
	// Contact says how to reach the host, in their own words.
	Contact string `json:"contact,omitempty"`
}

// NameRule says which names a site allows.
type NameRule string

// The rules. A filter refuses abuse, contact details, and names that pass for the site's own.
const (
	NameRuleAny       NameRule = "any"
	NameRuleFiltered  NameRule = "filtered"
	NameRuleGenerated NameRule = "generated"
)

// Phrase is a piece of table talk.
type Phrase struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}
