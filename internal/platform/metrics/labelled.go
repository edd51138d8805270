package metrics

import "github.com/prometheus/client_golang/prometheus"

// Gauges adds series that differ in one label, and are read together at each scrape. read returns them by that label.
func (m *Metrics) Gauges(name, help, label string, read func() map[string]int) {
	m.registry.MustRegister(labelled{prometheus.NewDesc(name, help, []string{label}, nil), read})
}

type labelled struct {
	desc *prometheus.Desc
	read func() map[string]int
}

func (l labelled) Describe(descs chan<- *prometheus.Desc) { descs <- l.desc }

func (l labelled) Collect(series chan<- prometheus.Metric) {
	for label, value := range l.read() {
		series <- prometheus.MustNewConstMetric(l.desc, prometheus.GaugeValue, float64(value), label)
	}
}
