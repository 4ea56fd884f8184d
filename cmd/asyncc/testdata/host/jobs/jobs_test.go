package jobs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"
	"time"
)

var ctx = context.Background()

// TestMain fails if the tests leave a goroutine, or have changed the collector.
func TestMain(m *testing.M) {
	goroutines, percent := runtime.NumGoroutine(), debug.SetGCPercent(77)
	status := m.Run()
	for deadline := time.Now().Add(10 * time.Second); runtime.NumGoroutine() > goroutines; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			pprof.Lookup("goroutine").WriteTo(os.Stdout, 1)
			os.Exit(1)
		}
	}
	var stats runtime.MemStats
	runtime.GC()
	if runtime.ReadMemStats(&stats); debug.SetGCPercent(percent) != 77 || stats.HeapAlloc > 16<<20 {
		fmt.Println("the collector was changed, or the heap has grown to", stats.HeapAlloc)
		os.Exit(1)
	}
	os.Exit(status)
}

func expect(t *testing.T, want string, got ...any) {
	t.Helper()
	if text := strings.TrimSpace(fmt.Sprintln(got...)); text != want {
		t.Errorf("got %q, want %q", text, want)
	}
}

func all(results ...any) string { return strings.TrimSpace(fmt.Sprintln(results...)) }

func TestValues(t *testing.T) {
	owner := uint32(7)
	shape := Shape{Kind: KindDashed, Sides: []float64{1, 2}, OwnerID: &owner, Inside: &Shape{Sides: []float64{3}}}
	want := Shape{Kind: KindDashed, Sides: []float64{2, 4}, OwnerID: &owner, Inside: &Shape{Sides: []float64{6}}}
	if got, err := Scale(ctx, shape, 2); err != nil || !reflect.DeepEqual(got, want) || shape.Sides[0] != 1 {
		t.Errorf("Scale gave %+v, %v", got, err)
	}
	expect(t, "5 <nil>", all(RunKind(ctx, shape)))
	expect(t, "2 <nil>", all(Measure(ctx, shape)))
	expect(t, "[a b,\ufffd] 2 <nil>", all(Split(ctx, "a,b,\xff", ',', 2)))
	buffer := make([]byte, 3)
	expect(t, "<nil> [9 9 0]", Fill(ctx, buffer[:2], 9), buffer)
	expect(t, "UTC <nil>", all(SameZone(ctx, time.UTC)))
	if zone, _ := SameZone(ctx, nil); zone != nil {
		t.Error("None came back as", zone)
	}
}

func TestErrors(t *testing.T) {
	expect(t, "12 <nil>", all(Parse(ctx, "12")))
	expect(t, "0 invalid digit found in string", all(Parse(ctx, "x")))
	expect(t, "Busy(3)", Refuse(ctx))
	expect(t, "true", errors.Is(Touch(ctx, "absent"), fs.ErrNotExist))
}

func TestManyGoroutines(t *testing.T) {
	var group sync.WaitGroup
	for i := 0; i < 200; i++ {
		group.Add(1)
		go func(i int) {
			defer group.Done()
			if _, _, err := Add(ctx, 3); err != nil {
				t.Error(err)
			}
			expect(t, fmt.Sprint(4*i, " <nil>"), all(Quadruple(ctx, int64(i))))
		}(i)
	}
	group.Wait()
	expect(t, "600 201 <nil>", all(Add(ctx, 0)))
}

func TestCancellation(t *testing.T) {
	log := &Log{waiting: make(chan struct{}), ended: make(chan struct{})}
	ctx, cancel := context.WithCancel(ctx)
	go pprof.Do(ctx, pprof.Labels("role", "canceller"), func(context.Context) {
		<-log.waiting
		cancel()
	})
	expect(t, "context canceled", Hang(ctx, log))
	expect(t, "dropped, child dropped", log.take())
	<-log.ended
	expect(t, "context canceled", Hang(ctx, log))
	expect(t, "", log.take())
}

func TestTheHostSurvives(t *testing.T) {
	short, cancel := context.WithTimeout(ctx, 20*time.Millisecond)
	defer cancel()
	expect(t, "context deadline exceeded", Deadlock(short))

	log := new(Log)
	_, err := Crash(ctx, log, 2)
	var panicked *PanicError
	if !errors.As(err, &panicked) || !strings.HasPrefix(panicked.Position, "jobs.aw:") || !strings.Contains(panicked.Message, "out of bounds") {
		t.Errorf("Crash gave %v", err)
	}
	expect(t, "unwound", log.take())
	expect(t, "true", errors.As(Quit(ctx), &panicked))
	expect(t, "signals belong to the Go program that this code is part of", AwaitSignal(ctx))
}

func TestContextValuesAndProfilerLabels(t *testing.T) {
	pprof.Do(context.WithValue(ctx, requestKey{}, "r1"), pprof.Labels("who", "host"), func(ctx context.Context) {
		expect(t, "r1 <nil>", all(Whose(ctx)))
		var profile bytes.Buffer
		if pprof.Lookup("goroutine").WriteTo(&profile, 1); !strings.Contains(profile.String(), `"who":"host"`) {
			t.Errorf("the caller has lost its labels:\n%s", &profile)
		}
	})
}

func TestExecutor(t *testing.T) {
	log, e := new(Log), NewExecutor()
	slow, quick := e.StartBlink(log, "slow", 25*time.Millisecond, 9), e.StartBlink(log, "quick", 10*time.Millisecond, 3)
	crash, last := e.StartCrash(log, 5), e.StartBlink(log, "last", time.Hour, 1)
	expect(t, "0s the task is not done yet", all(quick.Result()))
	e.Advance(0)
	expect(t, "unwound true", log.take(), crash.Done())
	e.Advance(55 * time.Millisecond)
	expect(t, "quick@10, quick@20, slow@25, quick@30, off, slow@50", log.take())
	expect(t, "30ms <nil> 55ms false", all(quick.Result()), e.Elapsed(), slow.Done())

	slow.Cancel()
	e.Advance(time.Second)
	expect(t, "off 0s context canceled", log.take(), all(slow.Result()))
	e.Close()
	expect(t, "off true true", log.take(), last.Done(), e.StartRefuse().Done())
	e.Advance(time.Second)
	if _, err := crash.Result(); !errors.As(err, new(*PanicError)) {
		t.Errorf("the task that panicked gave %v", err)
	}
}

func TestExecutorIsDeterministic(t *testing.T) {
	run := func() string {
		log, e := new(Log), NewExecutor()
		defer e.Close()
		e.StartToss(log)
		for i := 0; i < 40; i++ {
			e.Advance(time.Millisecond)
		}
		return log.take()
	}
	if first := run(); first != run() || strings.Count(first, ",") != 39 || !strings.Contains(first, "heads") || !strings.Contains(first, "tails") {
		t.Errorf("one toss a tick, the same each time, would not give %s", first)
	}
}
