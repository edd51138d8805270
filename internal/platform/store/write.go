package store

// Write is the content of one commit. Its conditions are checked first; its steps are then done in order.
// The zero value is an empty write.
type Write struct {
	conditions []condition
	steps      []step
	mayLag     bool
}

type condition struct {
	key      string
	revision Revision
}

type step struct {
	action action
	name   string // of a record, an index or a topic
	data   []byte
}

// action is a letter that commit.lua knows.
type action byte

const (
	put         action = 'S'
	extend      action = 'A'
	remove      action = 'D'
	indexAdd    action = '+'
	indexRemove action = '-'
	publish     action = 'P'
)

// commit is a write on its way to a back end, which leaves the outcome in err.
type commit struct {
	*Write
	shard    Shard
	revision Revision
	freeing  bool
	err      error
}

func (c *commit) outcome() (Revision, error) {
	if c.err != nil {
		return Absent, c.err
	}
	return c.revision, nil
}

// If makes the commit depend on the record still having this revision.
func (w *Write) If(key string, revision Revision) {
	w.conditions = append(w.conditions, condition{key, revision})
}

// Put sets a record's value.
func (w *Write) Put(key string, value []byte) { w.add(put, key, value) }

// Append adds bytes to the end of a record's value, creating the record if need be.
func (w *Write) Append(key string, tail []byte) { w.add(extend, key, tail) }

// Delete removes a record.
func (w *Write) Delete(key string) { w.add(remove, key, nil) }

// IndexAdd puts a member into an index, which is a set.
func (w *Write) IndexAdd(index, member string) { w.add(indexAdd, index, []byte(member)) }

// IndexRemove takes a member out of an index.
func (w *Write) IndexRemove(index, member string) { w.add(indexRemove, index, []byte(member)) }

// Publish sends a message to the topic's subscribers, on every node, once the commit is stored.
func (w *Write) Publish(topic string, payload []byte) { w.add(publish, topic, payload) }

// MayLag lets the embedded store keep a write that only puts records in memory, until the next that may not lag or for
// some minutes. It is seen at once, but a crash loses it. That spares the disk what an idle site would write.
func (w *Write) MayLag() { w.mayLag = true }

func (w *Write) add(action action, name string, data []byte) {
	w.steps = append(w.steps, step{action, name, data})
}
