// Echo is echo.aw with a goroutine for each connection.
package main

import (
	"fmt"
	"log"
	"net"
	"os"
)

func echo(socket net.Conn) {
	defer socket.Close()
	var buffer [256]byte
	for {
		count, err := socket.Read(buffer[:])
		if err != nil {
			return
		}
		if _, err := socket.Write(buffer[:count]); err != nil {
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
