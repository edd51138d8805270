package coach

// The lessons as their files have them, for the tests that check the claims.
type (
	Step    = step
	Passage = passage
	Claim   = claim
)

const (
	ClaimLosing  = claimLosing
	ClaimWinning = claimWinning
	ClaimLeaves  = claimLeaves
	ClaimNimSum  = claimNimSum
)

var Course = course
