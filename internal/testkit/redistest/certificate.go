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

// Certificate is a self-signed certificate for one name or IP address.
type Certificate struct {
	// File holds it and its key, as PEM.
	File string
	Host string
	pem  []byte
}

// NewCertificate returns a certificate that is valid for a day.
func NewCertificate(t proctest.Owner, host string) *Certificate {
	t.Helper()
	public, private, keyErr := ed25519.GenerateKey(nil)
	template := &x509.Certificate{
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(24 * time.Hour),
		IsCA: true, BasicConstraintsValid: true,
	}
	if ip := net.ParseIP(host); ip != nil {
		template.IPAddresses = []net.IP{ip}
	} else {
		template.DNSNames = []string{host}
	}
	template.Subject.CommonName = "test"
	certificate, certificateErr := x509.CreateCertificate(rand.Reader, template, template, public, private)
	key, marshalErr := x509.MarshalPKCS8PrivateKey(private)
	c := &Certificate{File: filepath.Join(t.TempDir(), "redis.pem"), Host: host}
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
	return &tls.Config{RootCAs: roots, ServerName: c.Host}
}
