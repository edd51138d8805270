package redistest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/proctest"
)

// Certificate is a self-signed certificate for 127.0.0.1.
type Certificate struct {
	// File holds it and its key, as PEM.
	File string
	pem  []byte
}

// NewCertificate returns a certificate that is valid for a day.
func NewCertificate(t proctest.Owner) *Certificate {
	t.Helper()
	public, private, keyErr := ed25519.GenerateKey(nil)
	template := &x509.Certificate{
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(24 * time.Hour),
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true,
	}
	template.Subject.CommonName = "test"
	certificate, certificateErr := x509.CreateCertificate(rand.Reader, template, template, public, private)
	key, marshalErr := x509.MarshalPKCS8PrivateKey(private)
	c := &Certificate{File: filepath.Join(t.TempDir(), "redis.pem")}
	c.pem = append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	if err := errors.Join(keyErr, certificateErr, marshalErr, os.WriteFile(c.File, c.pem, 0o600)); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c *Certificate) config() []string {
	file := strconv.Quote(c.File)
	return []string{
		"tls-cert-file " + file, "tls-key-file " + file, "tls-ca-cert-file " + file,
		"tls-auth-clients no", "tls-replication yes", "tls-cluster yes",
	}
}

func (c *Certificate) trusting() *tls.Config {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(c.pem)
	return &tls.Config{RootCAs: roots}
}
