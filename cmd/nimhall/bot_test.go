package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

// The tests of internal/app/sitebot and of the examples play matches.

func TestBotRefusals(t *testing.T) {
	t.Parallel()
	hangsUp := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer hangsUp.Close()
	nowhere := "--site=" + hangsUp.URL
	wantRefusal(t, "the levels are beginner", "", "bot", nowhere, "oracle", "--", "cat")
	wantRefusal(t, "has its own game", "", "bot", "--misere", hangsUp.URL+"/i/x", "--", "cat")
	wantRefusal(t, "cannot start", "", "bot", nowhere, "club", "--", "./nothing")
	wantRefusal(t, "cannot reach "+hangsUp.URL, "", "bot", nowhere, "club", "--", "cat", "-u")
}
