package store

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/url"
	"os"
)

// takeAuthority removes the parameter ca_file, which go-redis does not know, and returns the certificates in that
// file. Without it, the result is nil, and the system's own are trusted.
func takeAuthority(parsed *url.URL) (*x509.CertPool, error) {
	query := parsed.Query()
	if !query.Has("ca_file") {
		return nil, nil
	} else if parsed.Scheme != "rediss" {
		return nil, errors.New("ca_file is for TLS, whose URLs start with rediss")
	}
	certificates, err := os.ReadFile(query.Get("ca_file"))
	roots := x509.NewCertPool()
	if err == nil && !roots.AppendCertsFromPEM(certificates) {
		err = errors.New("its ca_file holds no PEM certificate")
	}
	query.Del("ca_file")
	parsed.RawQuery = query.Encode()
	return roots, err
}

type dialer = func(ctx context.Context, network, addr string) (net.Conn, error)

// tlsDialer accepts a server whose certificate names either its own address or the URL's host. A Cluster and Sentinels
// announce IP addresses, which certificates seldom name. It returns nil, for go-redis's own dialer, if there is no TLS.
func tlsDialer(ofURL *tls.Config, roots *x509.CertPool) dialer {
	if ofURL == nil {
		return nil
	}
	return func(ctx context.Context, network, addr string) (net.Conn, error) {
		host, _, err := net.SplitHostPort(addr)
		if err != nil {
			return nil, err
		}
		dial := func(name string) (net.Conn, error) {
			config := ofURL.Clone()
			config.RootCAs, config.ServerName = roots, name
			return (&tls.Dialer{NetDialer: &net.Dialer{Timeout: redisTimeout}, Config: config}).DialContext(ctx, network, addr)
		}
		conn, err := dial(host)
		if _, otherName := errors.AsType[x509.HostnameError](err); otherName && host != ofURL.ServerName {
			return dial(ofURL.ServerName)
		}
		return conn, err
	}
}
