package task

import "sync"

// Shared lets a crowd that needs the same work done share one run of it. Unlike with singleflight, a caller never gets
// the outcome of a run that began before the call: all who arrive during one run share the next. So a shared read sees
// whatever was stored before it was asked for, and nobody waits for more than two runs. The zero value is ready.
type Shared struct {
	mu            sync.Mutex
	current, next *run
}

type run struct {
	done chan struct{}
	err  error
}

// Do returns the error of the run that it led or shared. The work of the others who shared it is not called.
func (s *Shared) Do(work func() error) error {
	s.mu.Lock()
	if joined := s.next; joined != nil {
		s.mu.Unlock()
		<-joined.done
		return joined.err
	}
	mine := &run{done: make(chan struct{})}
	if before := s.current; before != nil {
		s.next = mine
		s.mu.Unlock()
		<-before.done
		s.mu.Lock()
	}
	s.current, s.next = mine, nil
	s.mu.Unlock()

	mine.err = Catch(work)

	s.mu.Lock()
	s.current = nil
	s.mu.Unlock()
	close(mine.done)
	return mine.err
}
