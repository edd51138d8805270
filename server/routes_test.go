package server

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

func TestTheDocumentsListExactlyTheRoutesAndRequests(t *testing.T) {
	var documents struct {
		Paths map[string]map[string]any
		Defs  struct {
			RequestType struct{ Enum []protocol.RequestType }
			Code        struct{ Enum []protocol.Code }
		} `json:"$defs"`
	}
	check.OK(t, json.Unmarshal(openAPI, &documents))
	check.OK(t, json.Unmarshal(socketSchema, &documents))
	documented, served := map[string]bool{}, map[string]bool{"GET /healthz": true, "GET /readyz": true}
	for path, methods := range documents.Paths {
		for method := range methods {
			documented[strings.ToUpper(method)+" "+path] = true
		}
	}
	for _, route := range new(Server).routes() {
		served[route.method+" "+apiRoot+route.path] = true
	}
	check.Equal(t, documented, served)
	check.Equal(t, slices.Sorted(slices.Values(documents.Defs.RequestType.Enum)), slices.Sorted(maps.Keys(operations)))
	check.Equal(t, slices.Sorted(slices.Values(documents.Defs.Code.Enum)), slices.Sorted(maps.Keys(statusOf)))
}
