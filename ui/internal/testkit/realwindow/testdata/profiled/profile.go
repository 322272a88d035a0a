// This file is laid beside the app's main.go by the benchmarks. SIGUSR1 starts a
// profile of the processor's time, and the next one ends it as cpu.pprof.
package main

import (
	"log"
	"os"
	"os/signal"
	"runtime/pprof"
	"syscall"
)

func init() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1)
	go func() {
		<-signals
		file, err := os.Create("cpu.partial")
		must(err)
		must(pprof.StartCPUProfile(file))
		<-signals
		pprof.StopCPUProfile()
		must(file.Close())
		must(os.Rename("cpu.partial", "cpu.pprof"))
	}()
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
