package tracer

import (
	"container/list"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/asyncc/asyncc/internal/observe/trace"
)

const (
	// maxRecordingBytes bounds a recording, by an estimate of its size as JSON.
	maxRecordingBytes = 32 << 20
	bytesPerRecord    = 160 // a task or a step, without its lists
	bytesPerItem      = 32  // an element of a list, without its text
)

// A recorder keeps a recording in memory until the program ends.
type recorder struct {
	trace.Recording
	request trace.Request
	ready   list.List // of tasks
	bytes   int
}

func newRecorder(request trace.Request) *recorder {
	return &recorder{request: request, Recording: trace.Recording{Tasks: []trace.Task{}, Steps: []trace.Step{}, Output: []trace.Write{}}}
}

func (r *recorder) spawned(t *task) {
	t.Born = len(r.Steps)
	r.Tasks = append(r.Tasks, t.Task)
	r.bytes += bytesPerRecord + sizeOfFrames(t.Initial)
}

func (r *recorder) enqueue(t *task) {
	if t.queued == nil {
		t.queued = r.ready.PushBack(t)
	}
}

func (r *recorder) dequeue(t *task) {
	if t.queued != nil {
		r.ready.Remove(t.queued)
		t.queued = nil
	}
}

// polled completes a step, of which a survey has filled in the rest.
func (r *recorder) polled(l *lane, p *poll, step trace.Step) {
	if p.result == trace.Pending && p.task.wake.cause != "" {
		r.enqueue(p.task)
	}
	step.Task, step.Thread, step.Start, step.Duration, step.Result = p.task.index, l.label, p.start, p.end-p.start, p.result
	step.Wake = trace.Wake{Cause: p.wake.cause, By: p.wake.by.number()}
	step.Moves, step.Elided = p.moves, step.Elided || p.elided
	step.ReadyCount, step.Output = r.ready.Len(), len(r.Output)
	for e := r.ready.Front(); e != nil && len(step.Ready) < maxListed; e = e.Next() {
		step.Ready = append(step.Ready, e.Value.(*task).index)
	}
	r.Steps = append(r.Steps, step)
	r.bytes += bytesPerRecord + sizeOfFrames(step.Frames) + bytesPerItem*(len(step.Moves)+len(step.Timers)+len(step.Waits)+len(step.Ready)/8)
}

func sizeOfFrames(frames []trace.Frame) (bytes int) {
	for _, frame := range frames {
		bytes += bytesPerItem
		for _, text := range frame.Values {
			bytes += len(text) + len(`"",`)
		}
	}
	return bytes
}

func (r *recorder) wrote(text string, stderr bool) {
	text = text[:min(len(text), max(maxRecordingBytes-r.bytes, 0))]
	r.Output = append(r.Output, trace.Write{Text: strings.Clone(text), Stderr: stderr})
	r.bytes += bytesPerItem + len(text)
}

// full names the limit that the recording has reached, if any.
func (r *recorder) full() (cut string) {
	switch {
	case len(r.Steps) >= r.request.StepLimit:
		return fmt.Sprintf("after %d polls", len(r.Steps))
	case r.bytes >= maxRecordingBytes:
		return fmt.Sprintf("after %d MB of values and output", maxRecordingBytes>>20)
	}
	return ""
}

func (r *recorder) save(ending trace.Ending, status int) {
	r.Ending, r.Status = ending, status
	encoded, err := json.Marshal(r.Recording)
	mustWrite(err)
	mustWrite(os.WriteFile(r.request.Recording, encoded, 0o666))
}
