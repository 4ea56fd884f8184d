// Lines is lines.aw with a goroutine for each connection.
package main

import (
	"bufio"
	"fmt"
	"log"
	"net"
	"os"
)

func echo(socket net.Conn) {
	defer socket.Close()
	input := bufio.NewReader(socket)
	for {
		line, err := input.ReadSlice('\n')
		if err != nil {
			return
		}
		if _, err := socket.Write(line); err != nil {
			return
		}
	}
}

func main() {
	listener, err := net.Listen("tcp", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("listening on", listener.Addr())
	for {
		socket, err := listener.Accept()
		if err != nil {
			log.Fatal(err)
		}
		go echo(socket)
	}
}
