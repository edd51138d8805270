package hosting

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/redistest"
)

func freePort(t *testing.T) string {
	_, port, _ := net.SplitHostPort(redistest.FreeAddr(t))
	return port
}

// daemon runs a program until the test ends.
func daemon(t *testing.T, variables []string, command ...string) {
	process := exec.Command(command[0], command[1:]...)
	process.Env = append(os.Environ(), variables...)
	var printed strings.Builder
	process.Stdout, process.Stderr = &printed, &printed
	if err := process.Start(); err != nil {
		t.Fatalf("these tests need %s, which scripts/test installs: %v", command[0], err)
	}
	t.Cleanup(func() {
		_ = process.Process.Signal(syscall.SIGTERM)
		_ = process.Wait() // reports the signal
		if t.Failed() {
			t.Logf("%s printed:\n%s", command[0], &printed)
		}
	})
}

func writeFile(t *testing.T, name, content string) string {
	check.OK(t, os.WriteFile(name, []byte(content), 0o700))
	return name
}

// visitAsChrome becomes a guest and asks for a match, with the headers that Chrome sends: its fetches say that they are
// of the same origin, and its sockets do not. It returns the cookie and the answer.
func visitAsChrome(t *testing.T, origin, authority string) (cookie *http.Cookie, answer string) {
	t.Helper()
	config := &tls.Config{RootCAs: x509.NewCertPool()}
	client := &http.Client{Timeout: Patience, Transport: &http.Transport{TLSClientConfig: config, DisableKeepAlives: true}}
	Eventually(t, func() error {
		pem, _ := os.ReadFile(authority) // the proxy may not have written it yet
		config.RootCAs.AppendCertsFromPEM(pem)
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, origin+"/api/v1/guests", nil)
		check.OK(t, err)
		request.Header = http.Header{"Origin": {origin}, "Sec-Fetch-Site": {"same-origin"}}
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if len(response.Cookies()) == 0 {
			return fmt.Errorf("%s, and no cookie", response.Status)
		}
		cookie = response.Cookies()[0]
		return nil
	})
	header := http.Header{"Origin": {origin}, "Cookie": {cookie.Name + "=" + cookie.Value}}
	socket, response, err := (&websocket.Dialer{TLSClientConfig: config}).Dial("ws"+strings.TrimPrefix(origin, "http")+"/api/v1/ws", header)
	check.OK(t, err)
	defer response.Body.Close()
	defer socket.Close()
	request := PlayBot("perfect", Nim(3), nil)
	request.ID = new(int64(1))
	check.OK(t, socket.WriteJSON(request))
	for !strings.Contains(answer, `"id":1`) {
		_, message, err := socket.ReadMessage()
		check.OK(t, err)
		answer = string(message)
	}
	return cookie, answer
}

// behindNginx puts nginx in front of a node, with a site's configuration moved to a port. It returns the certificate's file.
func behindNginx(t *testing.T, site, port string, node *Node) (authority string) {
	folder, certificate := t.TempDir(), redistest.NewCertificate(t, "127.0.0.1")
	site = regexp.MustCompile(`/etc/letsencrypt/[^;]*`).ReplaceAllString(site, certificate.File)
	site = strings.NewReplacer("listen 443", "listen 127.0.0.1:"+port, "127.0.0.1:8080", node.Addr).Replace(site)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += kind + "_temp_path " + folder + ";\n"
	}
	config := "daemon off; master_process off; pid " + folder + "/pid; events {} http { access_log off;\n" + site + "}"
	daemon(t, nil, "nginx", "-e", "stderr", "-c", writeFile(t, filepath.Join(folder, "nginx.conf"), config))
	return certificate.File
}

func TestTheNginxConfigurationServesASite(t *testing.T) {
	t.Parallel()
	port := freePort(t)
	origin := "https://127.0.0.1:" + port
	node := Serve(t, program, "--data", t.TempDir(), "--public-origin", origin)
	cookie, answer := visitAsChrome(t, origin, behindNginx(t, projectFile(t, "deploy/nginx.conf"), port, node))
	check.Equal(t, cookie.Secure, true)
	check.Contains(t, answer, `"type":"ok"`)
}

func TestAProxyThatHidesTheSitesNameIsReported(t *testing.T) {
	t.Parallel()
	port := freePort(t)
	origin, node := "https://127.0.0.1:"+port, Serve(t, program, "--data", t.TempDir())
	careless := regexp.MustCompile(`proxy_set_header \S*Host .*`).ReplaceAllString(projectFile(t, "deploy/nginx.conf"), "")
	_, answer := visitAsChrome(t, origin, behindNginx(t, careless, port, node))
	check.Contains(t, answer, "tell the site's host to set --public-origin")
	node.AwaitLog(origin, "--public-origin")
}

func TestTheCaddyfileServesASiteWithAndWithoutHTTPS(t *testing.T) {
	t.Parallel()
	for _, secure := range []bool{false, true} {
		folder, port, health := t.TempDir(), freePort(t), freePort(t)
		origin, variables := "http://localhost:"+port, []string{"XDG_DATA_HOME=" + folder, "XDG_CONFIG_HOME=" + folder}
		if secure { // for this name Caddy is its own authority
			origin = "https://localhost:" + port
			variables = append(variables, "NIMHALL_PUBLIC_ORIGIN="+origin)
		}
		node := Serve(t, program, "--data", t.TempDir(), "--public-origin", origin)
		_, nodePort, _ := net.SplitHostPort(node.Addr)
		config := "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n" + strings.NewReplacer(
			"name node", "name 127.0.0.1", "8080", nodePort, "8000", port, "8001", health).Replace(projectFile(t, "deploy/Caddyfile"))
		daemon(t, variables, "caddy", "run", "--config", writeFile(t, filepath.Join(folder, "Caddyfile"), config))

		cookie, answer := visitAsChrome(t, origin, filepath.Join(folder, "caddy/pki/authorities/local/root.crt"))
		check.Equal(t, cookie.Secure, secure)
		check.Contains(t, answer, `"type":"ok"`)
		status, _ := (&Node{Addr: "127.0.0.1:" + health}).Probe("/readyz")
		check.Equal(t, status, http.StatusOK)
	}
	check.Contains(t, projectFile(t, "docker-compose.yml"), "http://127.0.0.1:8001/readyz")
}
