package store

import (
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
)

var (
	// ErrRedisURL says that a Redis URL cannot be understood.
	ErrRedisURL = errors.New("the Redis URL is not valid")
	// ErrRedisRights says that Redis's ACL forbids something that a node needs.
	ErrRedisRights = errors.New("the Redis user lacks rights")
)

// go-redis would print every failed dial to standard error. Its callers get the same errors, and log them properly.
func init() { logging.Disable() }

// connect returns a client for a URL whose scheme is redis or rediss (TLS), alone or
// followed by +cluster or +sentinel. Errors never quote the URL, which may hold a password.
func connect(rawURL string) (client redis.UniversalClient, err error) {
	parsed, err := url.Parse(rawURL)
	if err != nil {
		return nil, fmt.Errorf("%w: write it as redis://[:PASSWORD@]HOST:PORT, with the password URL-encoded", ErrRedisURL)
	}
	scheme, layout, _ := strings.Cut(parsed.Scheme, "+")
	parsed.Scheme = scheme
	dial, known := layouts[layout]
	if !known || scheme != "redis" && scheme != "rediss" {
		return nil, fmt.Errorf("%w: it must start with redis://, rediss://, redis+cluster:// or redis+sentinel://", ErrRedisURL)
	}
	roots, err := takeAuthority(parsed)
	if err == nil {
		client, err = dial(parsed.String(), roots)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrRedisURL, err)
	}
	return client, nil
}

// All three layouts obey contexts, dial once so as to fail fast, and speak RESP2, which has less to do per reply.
var layouts = map[string]func(url string, roots *x509.CertPool) (redis.UniversalClient, error){
	"": connectSingle, "cluster": connectCluster, "sentinel": connectSentinel,
}

func connectSingle(url string, roots *x509.CertPool) (redis.UniversalClient, error) {
	options, err := redis.ParseURL(url)
	if err != nil {
		return nil, err
	}
	options.ContextTimeoutEnabled, options.Protocol = true, 2
	options.DialerRetries, options.DialTimeout = 1, redisTimeout
	options.Dialer = tlsDialer(options.TLSConfig, roots)
	return redis.NewClient(options), nil
}

func connectCluster(url string, roots *x509.CertPool) (redis.UniversalClient, error) {
	options, err := redis.ParseClusterURL(url)
	if err != nil {
		return nil, err
	}
	options.ContextTimeoutEnabled, options.Protocol = true, 2
	options.DialerRetries, options.DialTimeout = 1, redisTimeout
	options.Dialer = tlsDialer(options.TLSConfig, roots)
	return redis.NewClusterClient(options), nil
}

func connectSentinel(url string, roots *x509.CertPool) (redis.UniversalClient, error) {
	options, err := redis.ParseFailoverURL(url)
	if err != nil {
		return nil, err
	}
	if options.MasterName == "" {
		return nil, errors.New("a Sentinel URL needs ?master_name=NAME")
	}
	options.ContextTimeoutEnabled, options.Protocol = true, 2
	options.DialerRetries, options.DialTimeout = 1, redisTimeout
	options.Dialer = tlsDialer(options.TLSConfig, roots)
	// go-redis gives the URL's login to the sentinels alone. Most hosts use one login for all.
	if options.Password == "" {
		options.Username = cmp.Or(options.Username, options.SentinelUsername)
		options.Password = options.SentinelPassword
	}
	return redis.NewFailoverClient(options), nil
}
