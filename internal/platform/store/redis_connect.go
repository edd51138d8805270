package store

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"strings"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
)

// ErrRedisURL says that a Redis URL cannot be understood.
var ErrRedisURL = errors.New("the Redis URL is not valid")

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

// trust checks each server by its own name, where go-redis would check all by the first one's.
func trust(config *tls.Config, roots *x509.CertPool) {
	if config != nil {
		config.RootCAs, config.ServerName = roots, ""
	}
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
	trust(options.TLSConfig, roots)
	return redis.NewClient(options), nil
}

func connectCluster(url string, roots *x509.CertPool) (redis.UniversalClient, error) {
	options, err := redis.ParseClusterURL(url)
	if err != nil {
		return nil, err
	}
	options.ContextTimeoutEnabled, options.Protocol = true, 2
	options.DialerRetries, options.DialTimeout = 1, redisTimeout
	trust(options.TLSConfig, roots)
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
	trust(options.TLSConfig, roots)
	// go-redis gives the URL's login to the sentinels alone. Most hosts use one login for all.
	if options.Password == "" {
		options.Username = cmp.Or(options.Username, options.SentinelUsername)
		options.Password = options.SentinelPassword
	}
	return redis.NewFailoverClient(options), nil
}

// inspect makes sure that Redis answers, and warns of each setting that can lose acknowledged data.
func (s *redisStore) inspect(ctx context.Context, log *slog.Logger) error {
	ctx, cancel := context.WithTimeout(ctx, 2*redisTimeout)
	defer cancel()
	return s.eachMaster(ctx, func(master redis.Cmdable) error {
		info, err := master.Info(ctx, "cluster").Result()
		if err != nil {
			return err
		}
		if s.cluster == nil && strings.Contains(info, "cluster_enabled:1") {
			return fmt.Errorf("%w: that server is part of a Cluster, so write redis+cluster://", ErrRedisURL)
		}
		for _, safe := range safeSettings {
			config, err := master.ConfigGet(ctx, safe.name).Result()
			if err != nil { // hosted services often hide CONFIG
				log.Warn("cannot read Redis's settings: make sure that it syncs every write and evicts nothing", "error", err)
				break
			}
			if config[safe.name] != safe.value {
				log.Warn("Redis can lose acknowledged moves", "setting", safe.name, "is", config[safe.name], "should_be", safe.value)
			}
		}
		return nil
	})
}

var safeSettings = []struct{ name, value string }{
	{"appendonly", "yes"},
	{"appendfsync", "always"},
	{"maxmemory-policy", "noeviction"},
}
