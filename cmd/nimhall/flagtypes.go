package main

import (
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// origin is a site's scheme and host, as a browser writes them in its Origin header.
type origin string

func (o *origin) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	parsed, err := url.Parse(strings.ToLower(strings.TrimSpace(string(text))))
	if err == nil && parsed.Host != "" && strings.Trim(parsed.RequestURI(), "/") == "" && parsed.User == nil {
		if port, known := map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]; known {
			*o = origin(parsed.Scheme + "://" + strings.TrimSuffix(parsed.Host, port))
			return nil
		}
	}
	return fmt.Errorf("%q is not an origin: write it like https://nim.example.org, with no path", text)
}

// network is a CIDR prefix or a single address.
type network struct{ netip.Prefix }

func (n *network) UnmarshalText(text []byte) (err error) {
	written := strings.TrimSpace(string(text))
	if address, err := netip.ParseAddr(written); err == nil {
		n.Prefix = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
		return nil
	}
	if n.Prefix, err = netip.ParsePrefix(written); err != nil {
		return fmt.Errorf("%q is not an address or a network: write it like 10.0.0.7 or 10.0.0.0/8", text)
	}
	return nil
}

func prefixes(networks []network) []netip.Prefix {
	list := make([]netip.Prefix, len(networks))
	for i, n := range networks {
		list[i] = n.Prefix
	}
	return list
}

// age is a duration that may also be written in days.
type age time.Duration

func (a *age) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	length, err := time.ParseDuration(string(text))
	if count, inDays := strings.CutSuffix(string(text), "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(count, 10, 16)
		length = time.Duration(days) * 24 * time.Hour
	}
	if err != nil || length < 0 {
		return fmt.Errorf("%q is not an age: write it like 90d or 12h", text)
	}
	*a = age(length)
	return nil
}
