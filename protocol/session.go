package protocol

// PlayerRequest is the body of POST /api/v1/guests, where the name is optional, and of PATCH /api/v1/session.
type PlayerRequest struct {
	Name string `json:"name,omitempty"`
	// Program marks the player as a program, for good. A PATCH that has it needs no name.
	Program bool `json:"program,omitempty"`
	// Private makes the profile private or public, whatever the site's default. A PATCH that has it needs no name.
	Private *bool `json:"private,omitempty"`
}

// NameRequest is the body of a request that gives only a name.
type NameRequest struct {
	Name string `json:"name,omitempty"`
}

// NameList is the reply to GET /api/v1/names: generated names, which every site allows.
type NameList struct {
	Names []string `json:"names"`
}

// Credentials are the body of POST /api/v1/accounts and POST /api/v1/sessions.
type Credentials struct {
	Name string `json:"name"`
	// Password has 8 to 200 characters.
	Password string `json:"password"`
}

// PasswordChange is the body of PUT /api/v1/account/password.
type PasswordChange struct {
	Password    string `json:"password"`
	NewPassword string `json:"new_password"`
}

// Confirmation is the body of DELETE /api/v1/account. A guest has no password to give.
type Confirmation struct {
	Password string `json:"password,omitempty"`
}

// Session says who the caller is. Token is given only when the session is created.
type Session struct {
	Player Player `json:"player"`
	Token  string `json:"token,omitempty"`
}
