// Package metrics defines what a node tells Prometheus. docs/operations.md lists the series.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics are one node's series.
type Metrics struct {
	Sockets     prometheus.Gauge
	SlowSockets prometheus.Counter
	MoveSeconds prometheus.Histogram
	Refusals    *prometheus.CounterVec
	Faults      *prometheus.CounterVec

	storeErrors   prometheus.Counter
	messages      prometheus.Counter
	subscriptions prometheus.Gauge
	registry      *prometheus.Registry
}

// New returns the series at zero, beside those of the process and the Go runtime.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	return &Metrics{
		registry: registry,
		Sockets:  add.NewGauge(prometheus.GaugeOpts{Name: "nimhall_sockets", Help: "Open sockets."}),
		SlowSockets: add.NewCounter(prometheus.CounterOpts{
			Name: "nimhall_slow_sockets_total", Help: "Sockets dropped for not reading.",
		}),
		MoveSeconds: add.NewHistogram(prometheus.HistogramOpts{
			Name: "nimhall_move_seconds", Help: "Time from the arrival of a move until it is stored and announced.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}),
		Refusals: add.NewCounterVec(prometheus.CounterOpts{
			Name: "nimhall_refusals_total", Help: "Requests that failed, by error code.",
		}, []string{"code"}),
		Faults: add.NewCounterVec(prometheus.CounterOpts{
			Name: "nimhall_faults_total", Help: "Damaged records and failures of background work, by kind.",
		}, []string{"kind"}),
		storeErrors: add.NewCounter(prometheus.CounterOpts{
			Name: "nimhall_store_errors_total", Help: "Calls that the store refused or did not answer.",
		}),
		messages: add.NewCounter(prometheus.CounterOpts{
			Name: "nimhall_store_messages_total", Help: "Messages heard from the store.",
		}),
		subscriptions: add.NewGauge(prometheus.GaugeOpts{
			Name: "nimhall_subscriptions", Help: "Subscriptions to the store's messages.",
		}),
	}
}

// Gauge adds a series that is read at each scrape.
func (m *Metrics) Gauge(name, help string, read func() float64) {
	m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read))
}

// Handler answers scrapes.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
